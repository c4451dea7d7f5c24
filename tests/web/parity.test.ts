// The engine must answer the same, to the byte, as WebAssembly and as a native program.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";

interface Driver {
  memory: WebAssembly.Memory;
  _initialize(): void;
  reserve(size: number): number;
  answer(): number;
}

interface Button {
  id: number;
  label?: string;
  enabled?: boolean;
}

const compiled = new WebAssembly.Module(readFileSync(process.env.HANOI_WASM_DRIVER ?? ""));
const size = { width: 640, height: 360, unit: 1 };

function buttonsIn(value: unknown): Button[] {
  if (typeof value !== "object" || value === null) return [];
  if ("id" in value && typeof value.id === "number") return [value as Button];
  return Object.values(value).flatMap(buttonsIn);
}

/** Talks to a new WebAssembly bridge, and records what is said. */
class Recording {
  readonly messages: string[] = [];
  readonly answers: string[] = [];
  buttons: Button[] = [];
  private readonly driver = new WebAssembly.Instance(compiled).exports as unknown as Driver;

  constructor() {
    this.driver._initialize();
    this.send({ type: "system" });
  }

  send(message: object): string {
    const json = JSON.stringify(message);
    const address = this.driver.reserve(Buffer.byteLength(json));
    Buffer.from(this.driver.memory.buffer).write(json, address);
    const start = this.driver.answer();
    const memory = Buffer.from(this.driver.memory.buffer);
    const answer = memory.toString("utf8", start, memory.indexOf(0, start));
    this.messages.push(json);
    this.answers.push(answer);
    const view = (JSON.parse(answer) as { view?: object } | null)?.view;
    // The page, and not the module, has the other languages' tables.
    if (view) this.buttons = buttonsIn({ ...view, languages: [] }).filter(({ enabled }) => enabled !== false);
    return answer;
  }

  follow(link: string): string {
    return this.send({ type: "link", text: link });
  }

  press(label: string): string {
    const button = this.buttons.find((each) => each.label === label);
    assert.ok(button, `no ${label} among ${this.buttons.map((each) => each.label).join(", ")}`);
    this.send({ type: "press", id: button.id });
    return this.send({ type: "advance" });
  }

  pick(pegs: string): void {
    for (const peg of pegs) this.send({ type: "board", name: "pick", peg: "ABCDEF".indexOf(peg) });
  }

  look(): void {
    this.send({ type: "frame", passedMs: 10_000, ...size });
    for (const name of ["figure", "chart", "map"]) this.send({ type: "picture", name, ...size });
  }

  assertSameNatively(): void {
    const input = this.messages.join("\n");
    const native = execFileSync(process.env.HANOI_DRIVER ?? "", { input, maxBuffer: 2 ** 30 });
    const answers = native.toString().trimEnd().split("\n");
    assert.equal(answers.length, this.answers.length);
    for (const [at, answer] of answers.entries())
      if (answer !== this.answers[at])
        assert.deepEqual(JSON.parse(this.answers[at] ?? ""), JSON.parse(answer), this.messages[at]);
  }
}

test("a game with a refusal, a hint and a review", () => {
  const recording = new Recording();
  recording.follow("play/3");
  recording.pick("ABABA");
  recording.press("Hint");
  recording.follow("play/2");
  recording.pick("ACCBACBC");
  assert.match(recording.answers.at(-1) ?? "", /"stars":/);
  recording.press("Review");
  recording.look();
  recording.follow("records");
  recording.assertSameNatively();
});

test("numbers past 32 and 64 bits, and searches", () => {
  const recording = new Recording();
  assert.match(recording.follow("play/64"), /18,446,744,073,709,551,615/);
  recording.press("Watch");
  for (const text of ["4294967297", "18446744073709551000"]) {
    recording.send({ type: "seek", text });
    recording.look();
  }
  for (const code of [
    `adjacent/3/${"A".repeat(64)}/${"C".repeat(64)}`,
    "classic/4/ABCDABC/DDDDDDD",
    "cyclic/5/ABCDE/EEEEE",
  ]) {
    assert.ok(recording.follow(`play/${code}`).includes(`"link":"play/${code}"`));
    recording.press("Hint");
  }
  recording.assertSameNatively();
});

test("files, good and bad", () => {
  const recording = new Recording();
  const saved = readFileSync(
    `${process.env.HANOI_SOURCE_DIR ?? ""}/tests/formats/fixtures/game-1.json`,
    "utf8",
  );
  const moves =
    "1. Move disk 1 from Left to Right\n2. Move disk 2 from Left to Middle\n3. Move disk 1 from Right to Middle";
  for (const text of [
    saved,
    saved.slice(0, -9),
    saved.replace("1", "1e999"),
    "{" + '"a":{'.repeat(99),
    moves,
    "é\u0000",
  ]) {
    recording.send({ type: "open", name: "file", text });
    recording.send({ type: "advance" });
    recording.look();
  }
  recording.assertSameNatively();
});

test("every step of the lesson, and the handout", () => {
  const recording = new Recording();
  recording.follow("learn");
  const seen = new Set<string>();
  for (let link = ""; !seen.has(link);) {
    seen.add(link);
    recording.look();
    recording.send({ type: "answer", text: "4294967297" });
    link = (JSON.parse(recording.send({ type: "turn", name: "next" })) as { link: string }).link;
  }
  assert.ok(seen.size > 20);
  assert.match(recording.send({ type: "paper", name: "lesson" }), /<svg/);
  recording.assertSameNatively();
});

test("a seed gives the same puzzles", () => {
  const recording = new Recording();
  const sheets = ["0", "7", "4294967296", "18446744073709551615"].map((seed) =>
    recording.send({ type: "paper", name: "answers", seed }),
  );
  assert.equal(new Set(sheets).size, 4);
  recording.follow("play/6");
  const scrambles = new Set<string>();
  for (let game = 0; game < 8; game++) {
    recording.press("New…");
    recording.press("Scrambled");
    scrambles.add((JSON.parse(recording.press("Start")) as { link: string }).link);
  }
  assert.ok(scrambles.size > 4);
  recording.assertSameNatively();
});

test("any buttons and moves", () => {
  let state = 1;
  const below = (bound: number): number => (state = (state * 48271) % 2147483647) % bound;
  for (const link of ["play/3", "challenge/1", "learn"]) {
    const recording = new Recording();
    recording.follow(link);
    for (let step = 0; step < 80; step++) {
      recording.send({ type: "press", id: recording.buttons[below(recording.buttons.length)]?.id });
      recording.pick("ABC".charAt(below(3)) + "ABC".charAt(below(3)));
      recording.send({ type: "advance" });
    }
    recording.assertSameNatively();
  }
});
