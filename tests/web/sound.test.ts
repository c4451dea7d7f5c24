import assert from "node:assert/strict";
import { test, type TestContext } from "node:test";
import { devices, visit, type Visitor } from "./browser.ts";

interface Overheard {
  contexts: AudioContext[];
  played: AudioBuffer[];
}

declare const overheard: Overheard;

/** Runs in the page. */
function overhear(): void {
  const heard: Overheard = { contexts: [], played: [] };
  window.AudioContext = class extends AudioContext {
    constructor(options?: AudioContextOptions) {
      super(options);
      heard.contexts.push(this);
    }
  };
  window.AudioBufferSourceNode = class extends AudioBufferSourceNode {
    override start(): void {
      if (this.buffer) heard.played.push(this.buffer);
      super.start();
    }
  };
  Object.assign(window, { overheard: heard });
}

/** Runs in the page. The pitch is the strongest of the piano's keys. */
function measure(): { hertz: number; ms: number; peak: number }[] {
  return overheard.played.map((buffer) => {
    const wave = buffer.getChannelData(0);
    const along = (curve: (angle: number) => number, hertz: number) =>
      wave.reduce((sum, value, at) => sum + value * curve((2 * Math.PI * hertz * at) / buffer.sampleRate), 0);
    const keys = Array.from({ length: 60 }, (_, key) => 55 * 2 ** (key / 12));
    const strengths = keys.map((hertz) => Math.hypot(along(Math.sin, hertz), along(Math.cos, hertz)));
    return {
      hertz: Math.round(keys[strengths.indexOf(Math.max(...strengths))] ?? 0),
      ms: Math.round(buffer.duration * 1000),
      peak: Math.max(...wave.map(Math.abs)),
    };
  });
}

async function listenTo(t: TestContext): Promise<Visitor> {
  const visitor = await visit(t, devices.phone);
  await visitor.page.addInitScript(overhear);
  await visitor.go("play/2");
  return visitor;
}

const contexts = ({ page }: Visitor) => page.evaluate(() => overheard.contexts.length);
const hasPlayed = ({ page }: Visitor, count: number) =>
  page.waitForFunction((wanted) => overheard.played.length >= wanted, count);

test("moves, a refusal and a win have their sounds, and the context runs only for them", async (t) => {
  const visitor = await listenTo(t);
  assert.equal(await contexts(visitor), 0);
  for (const [index, keys] of ["ab", "ab", "ac", "bc"].entries()) {
    await visitor.type(keys);
    await hasPlayed(visitor, index + 1);
    await visitor.page.waitForFunction(() => overheard.contexts[0]?.state === "running");
    await visitor.page.waitForFunction(() => overheard.contexts[0]?.state === "suspended");
  }
  const played = await visitor.page.evaluate(measure);
  assert.deepEqual(
    played.map(({ hertz, ms }) => (ms === 360 ? `${String(hertz)} Hz` : `${String(ms)} ms`)),
    ["659 Hz", "120 ms", "587 Hz", "659 Hz", "880 ms"],
  );
  assert.ok(played.every(({ peak }) => peak > 0.1 && peak < 1 / 8));
  assert.equal(await contexts(visitor), 1);
});

test("mute is a button and a key, and survives a reload", async (t) => {
  const visitor = await listenTo(t);
  await visitor.click("Turn the sound off");
  await visitor.hears("The sound is off.");
  await visitor.page.reload();
  await visitor.button("Turn the sound on").waitFor();
  await visitor.type("c");
  await visitor.page.evaluate(() => new Promise(requestAnimationFrame));
  assert.equal(await contexts(visitor), 0);
  await visitor.type("m ab");
  await hasPlayed(visitor, 1);
  assert.deepEqual(
    (await visitor.page.evaluate(measure)).map(({ hertz }) => hertz),
    [659],
  );
});
