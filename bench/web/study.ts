// Holds a study's times against injected input in Chromium, and writes the errors as JSON.
// Usage: node study.mjs PAGE.html SCRATCH.html
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const trials = 30;
const busyMs = 100;
const [page = "", scratch = ""] = process.argv.slice(2);

/** Runs in the page: notes when the browser says that it has presented each trial's first frame. */
function watchOnsets(): void {
  const onsets: number[] = [];
  new MutationObserver(() => {
    document.querySelector(".trial h1")?.setAttribute("elementtiming", "onset");
  }).observe(document, { childList: true, subtree: true });
  new PerformanceObserver((entries) => {
    onsets.push(...entries.getEntries().map(({ startTime }) => startTime));
  }).observe({ type: "element" });
  Object.assign(window, { onsets });
}

const plan = JSON.stringify({ text: `puzzle\n${"5\n".repeat(trials)}` });
const data = `<script id="plan" type="application/json">${plan}</script>$&`;
writeFileSync(scratch, readFileSync(page, "utf8").replace('<script id="module"', data));

const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu"] });
const tab = await browser.newPage({ viewport: { width: 1280, height: 800 }, hasTouch: true });
await tab.addInitScript(watchOnsets);
await tab.goto(`${pathToFileURL(scratch).href}?participant=1`);
await tab.locator(".start").waitFor();

// The quickest round trip tells best how far the page's clock is from this one.
let [quickest, offset] = [Infinity, 0];
for (let turn = 0; turn < 100; turn++) {
  const [sent, there, back] = [
    performance.now(),
    await tab.evaluate(() => performance.now()),
    performance.now(),
  ];
  if (back - sent < quickest) [quickest, offset] = [back - sent, there - (sent + back) / 2];
}

const tools = await tab.context().newCDPSession(tab);
const place = { x: 260, y: 400 };
/** Each presses on peg A, and lets go. */
const inputs = [
  (down: boolean) => tools.send("Input.dispatchKeyEvent", { type: down ? "keyDown" : "keyUp", key: "a" }),
  (down: boolean) =>
    tools.send("Input.dispatchMouseEvent", {
      type: down ? "mousePressed" : "mouseReleased",
      button: "left",
      ...place,
    }),
  (down: boolean) =>
    tools.send("Input.dispatchTouchEvent", {
      type: down ? "touchStart" : "touchEnd",
      touchPoints: down ? [place] : [],
    }),
];

const injected: number[][] = [];
for (let trial = 0; trial < trials; trial++) {
  await tab.locator(".start").click();
  await tab.locator(".board").waitFor();
  const times: number[] = [];
  for (const busy of [0, 0, busyMs]) {
    await sleep(100 + Math.random() * 50);
    const blocked = tab.evaluate((ms) => {
      for (const end = performance.now() + ms; performance.now() < end;);
    }, busy);
    await sleep(20);
    times.push(performance.now() + offset);
    for (const down of [true, false]) await inputs[trial % inputs.length]?.(down);
    await blocked;
    await tab.keyboard.press("Escape");
  }
  injected.push(times);
  for (const button of [".give-up", ".confirm"]) await tab.locator(button).dispatchEvent("click");
}
const onsets = await tab.evaluate(() => (window as unknown as { onsets: number[] }).onsets);
const [file] = await Promise.all([tab.waitForEvent("download"), tab.locator(".download").click()]);
const { moves } = JSON.parse(readFileSync(await file.path(), "utf8")) as { moves: string };
await browser.close();

const lifts = [...moves.matchAll(/,(\d+),lifted,/g)].map(([, ms]) => Number(ms));
if (onsets.length !== trials || lifts.length !== 3 * trials)
  throw new Error("An onset or an input is missing.");
const errors = injected.map((times, trial) =>
  times.map((time, input) => (lifts[3 * trial + input] ?? NaN) - (time - (onsets[trial] ?? NaN))),
);
console.log(
  JSON.stringify({
    fromOnset: errors.map(([first]) => first),
    between: errors.map(([first = NaN, second = NaN]) => second - first),
    whileBusy: errors.map(([first = NaN, , third = NaN]) => third - first),
  }),
);
