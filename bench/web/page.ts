// Measures the page in Chromium, and writes the figures as JSON. Usage: node page.mjs PAGE.html EMPTY.html
import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { chromium, type Browser } from "playwright-core";

const turns = 15;
const frames = 300;
const [page = "", empty = ""] = process.argv.slice(2).map((path) => pathToFileURL(path).href);

function median(values: number[]): number {
  return values.sort((one, other) => one - other)[values.length >> 1] ?? NaN;
}

/** From the start of the navigation, in a new profile, until the browser has painted the first words. */
async function loadMs(browser: Browser, address: string): Promise<number> {
  const tab = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await tab.goto(address);
  await tab.locator(address === page ? ".board canvas[width]" : "p").waitFor();
  const painted = await tab.evaluate(
    () =>
      new Promise<number>((resolve) => {
        new PerformanceObserver((entries) => {
          for (const entry of entries.getEntriesByName("first-contentful-paint")) resolve(entry.startTime);
        }).observe({ type: "paint", buffered: true });
      }),
  );
  await tab.close();
  return painted;
}

/** The time of the page's thread, which includes painting the canvas where there is no GPU. */
async function workMs(browser: Browser): Promise<{ frameMs: number; idleMs: number }> {
  const tab = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  const tools = await tab.context().newCDPSession(tab);
  await tools.send("Performance.enable", { timeDomain: "threadTicks" });
  const spent = async (metric: string, during: () => Promise<void>): Promise<number> => {
    const read = async (): Promise<number> =>
      (await tools.send("Performance.getMetrics")).metrics.find(({ name }) => name === metric)?.value ?? NaN;
    const before = await read();
    await during();
    return 1000 * ((await read()) - before);
  };
  await tab.goto(`${page}#play/64`);
  await tab.locator(".board canvas[width]").waitFor();
  await tab.waitForTimeout(1000);
  const idleMs = await spent("ScriptDuration", () => tab.waitForTimeout(3000));
  await tab.mouse.move(260, 300);
  await tab.mouse.down();
  // The browser takes one step of the mouse for each frame.
  const dragMs = await spent("TaskDuration", () => tab.mouse.move(1000, 250, { steps: frames }));
  return { frameMs: dragMs / frames, idleMs };
}

const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu"] });
const loads: [number, number][] = [];
for (let turn = 0; turn < turns; turn++)
  loads.push([await loadMs(browser, page), await loadMs(browser, empty)]);
const work = await workMs(browser);
await browser.close();
console.log(
  JSON.stringify({
    boardMs: median(loads.map(([ms]) => ms)),
    emptyMs: median(loads.map(([, ms]) => ms)),
    ...work,
  }),
);
