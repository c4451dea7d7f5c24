import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { firefox } from "playwright-core";
import { devices, onPath, pageUrl, visit, Visitor } from "./browser.ts";

const solution = ["AC", "AB", "CB", "AC", "BA", "BC", "AC"];

async function drag(visitor: Visitor, [from = "", to = ""]: string): Promise<void> {
  const { mouse } = visitor.page;
  const [start, end] = [await visitor.over(from), await visitor.over(to)];
  await mouse.move(start.x, start.y);
  await mouse.down();
  await mouse.move(end.x, end.y, { steps: 3 });
  await mouse.up();
}

test("a game is won by dragging, and one more disc follows", async (t) => {
  const visitor = await visit(t);
  await visitor.go("");
  for (const move of solution) await drag(visitor, move);
  await visitor.sees("Perfect!");
  await visitor.hears(/a perfect game/);
  await visitor.page.keyboard.press("Enter");
  await visitor.seesBoard("A has 4 down to 1. B is empty. C is empty.");
});

test("a game is won in Firefox", async (t) => {
  const browser = await firefox.launch({ channel: "moz-firefox", executablePath: onPath("firefox-esr") });
  t.after(() => browser.close());
  const visitor = new Visitor(await browser.newPage());
  await visitor.go("");
  for (const move of solution) await drag(visitor, move);
  await visitor.sees("Perfect!");
  await visitor.go("play/classic/4/ABC/DDD");
  await visitor.type("h");
  await visitor.sees("3 moves away");
});

test("a finger drags and taps, without scrolling or selecting", async (t) => {
  const visitor = await visit(t, devices.phone);
  await visitor.go("learn/play/two-discs");
  const touch = await visitor.page.context().newCDPSession(visitor.page);
  const [a, b, c] = [await visitor.over("A"), await visitor.over("B"), await visitor.over("C")];
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [a] });
  for (const point of [{ x: a.x, y: a.y - 60 }, { x: b.x, y: b.y - 60 }, b])
    await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  for (const { x, y } of [a, c]) await visitor.page.touchscreen.tap(x, y);
  await visitor.seesBoard("A is empty. B has 1. C has 2.");
  assert.deepEqual(await visitor.over("A"), a);
  assert.equal(await visitor.page.evaluate(() => getSelection()?.toString()), "");
  assert.equal(
    await visitor.board
      .locator("canvas")
      .evaluate((canvas: HTMLCanvasElement) => canvas.width / canvas.clientWidth),
    2,
  );
});

test("keys move, undo and watch, under any layout, and a held key asks for no hint", async (t) => {
  const visitor = await visit(t);
  const { keyboard } = visitor.page;
  const send = (init: KeyboardEventInit) => visitor.board.dispatchEvent("keydown", init);
  await visitor.go("");
  for (const key of ["Space", "ArrowLeft", "Enter"]) await keyboard.press(key);
  await visitor.hears("Disc 1 to C. A has 3 and 2.");
  await send({ key: "ф", code: "KeyA" });
  await send({ key: "é", code: "Digit2" });
  await visitor.seesBoard("A has 3. B has 2. C has 1.");
  await send({ key: "я", code: "KeyZ", ctrlKey: true });
  await send({ key: "h", code: "KeyH", repeat: true });
  await visitor.sees("Undone: disc 2");
  for (const key of ["w", "End"]) await keyboard.press(key);
  await visitor.sees("Move 6 of 6");
  await keyboard.press("Escape");
  await visitor.seesBoard("A has 3 and 2. B is empty. C has 1.");
});

test("the clock stops in a menu, and nothing runs while nothing moves", async (t) => {
  const visitor = await visit(t, { reducedMotion: "reduce" });
  const { page } = visitor;
  await page.clock.install();
  await visitor.go("");
  await visitor.type("ac");
  await visitor.click("Menu");
  await page.clock.runFor(1000);
  const work = page.evaluateHandle(() => {
    const calls = { count: 0 };
    // Every message to the engine is written out first.
    JSON.stringify = new Proxy(JSON.stringify, {
      apply: (write, _, [value]) => (calls.count++, write(value)),
    });
    return calls;
  });
  const calls = await work;
  await page.clock.runFor("10:00");
  assert.equal(await calls.evaluate(({ count }) => count), 0);
  await page.keyboard.press("Escape");
  await page.clock.fastForward("02:00");
  await visitor.sees(/\b2:\d\d/);
});

test("a challenge takes a name, which stays text", async (t) => {
  const visitor = await visit(t);
  await visitor.go("");
  await visitor.click("New…");
  await visitor.page.getByRole("button", { name: /^Challenge/ }).click();
  await visitor.page.getByRole("textbox", { name: "Your name" }).fill("<b>Zoë</b>");
  await visitor.click("Start");
  await visitor.board.focus();
  await visitor.type("ba bc ac ba cb ca ba");
  await visitor.sees("Congratulations, <b>Zoë</b>: a perfect game!");
  await visitor.click("Records");
  await visitor.sees("<b>Zoë</b>");
});

test("a saved game passes to the native program and back", async (t) => {
  const folder = mkdtempSync(`${tmpdir()}/hanoi-`);
  t.after(() => {
    rmSync(folder, { recursive: true });
  });
  const visitor = await visit(t);
  await visitor.go("");
  await visitor.type("ac");
  const [saved] = await Promise.all([
    visitor.page.waitForEvent("download"),
    visitor.click("Menu", "Save to a file…"),
  ]);
  await saved.saveAs(`${folder}/page.json`);
  execFileSync(process.env.HANOI_PROGRAM ?? "", ["play", "--load", "page.json", "--ui", "lines"], {
    cwd: folder,
    env: { XDG_DATA_HOME: folder },
    input: "ab\nsave native.json\n",
  });
  const buffer = Buffer.from(`\ufeff${readFileSync(`${folder}/native.json`, "utf8")}`, "utf16le");
  for (const [bytes, expected] of [
    [buffer.subarray(0, 200), /game\.json.*breaks off/],
    [buffer, "goes on where you left it"],
  ] as const) {
    await visitor.click("Menu");
    await visitor.choose("Open a file…", { name: "game.json", mimeType: "application/json", buffer: bytes });
    await visitor.sees(expected);
  }
  await visitor.seesBoard("A has 3. B has 2. C has 1.");
});

test("a pasted list is reviewed, and can be played on", async (t) => {
  const visitor = await visit(t);
  await visitor.go("");
  await visitor.paste("Move disk 1 from A to C\nMove disk 2 from A to C");
  await visitor.sees("Move 2 breaks the rules.");
  await visitor.click("Try again from here");
  await visitor.seesBoard("A has 2. B is empty. C has 1.");
});

test("a presenter's clicker goes through the whole lesson", async (t) => {
  const visitor = await visit(t);
  await visitor.go("learn");
  for (let presses = 0; presses < 400 && !(await visitor.page.getByText("Go and play").count()); presses++)
    await visitor.page.keyboard.press("PageDown");
  await visitor.click("Go and play");
  await visitor.sees("Move the tower to C");
});

test("the handout and a worksheet print as the native program writes them", async (t) => {
  const visitor = await visit(t);
  const { page } = visitor;
  await page.addInitScript(() => (window.print = () => (document.documentElement.dataset.printed = "")));
  await visitor.go("");
  await visitor.click("Menu", "Print…");
  await page.getByLabel("Number of the worksheet").fill("7");
  for (const [label, call] of [
    ["Print the lesson", "learn"],
    ["Print its answers", "worksheet --seed 7 --answers"],
  ] as const) {
    await visitor.click(label);
    await page.frameLocator("iframe").locator("html[data-printed]").waitFor({ state: "attached" });
    const native = execFileSync("sh", ["-c", `"$HANOI_PROGRAM" ${call} --html /dev/stdout | cat`], {
      encoding: "utf8",
      maxBuffer: 1e8,
    });
    const words = (html: string | null) => html?.replace(/<[^>]*>/g, "");
    assert.equal(words(await page.locator("iframe").getAttribute("srcdoc")), words(native));
  }
});

test("without scripts or WebAssembly, the page says what it needs", async (t) => {
  for (const javaScriptEnabled of [false, true]) {
    const { page } = await visit(t, { javaScriptEnabled });
    await page.addInitScript(() => Reflect.deleteProperty(window, "WebAssembly"));
    await page.goto(pageUrl);
    await page.getByText("needs JavaScript and WebAssembly").waitFor();
  }
});
