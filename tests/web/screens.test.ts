import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { devices, visit } from "./browser.ts";
import { screens } from "./screens.ts";
import { studyScreens } from "./study_screens.ts";

/** Runs in the page. */
function layoutFaults(): string[] {
  const faults: string[] = [];
  for (const element of document.querySelectorAll<HTMLElement>("html, #app, #app *")) {
    const { width, height, left, right } = element.getBoundingClientRect();
    if (width === 0 || element.closest(".unseen, .board > *, svg")) continue;
    const name = `${element.tagName} ${element.className} "${element.textContent.trim().slice(0, 30)}"`;
    const isControl = element.matches("button, input");
    if (left < -1 || right > innerWidth + 1) faults.push(`off the screen: ${name}`);
    if (isControl && Math.min(width, height) < 43.5) faults.push(`too small: ${name}`);
    const confines = element.matches("button") || getComputedStyle(element).overflowX !== "visible";
    if (confines && !element.matches("input") && element.scrollWidth > element.clientWidth + 1)
      faults.push(`clipped: ${name}`);
  }
  const main = document.querySelector(".play, .trial");
  if (main && main.scrollHeight > main.clientHeight + 1) faults.push("the game scrolls");
  return faults;
}

async function accessFaults(): Promise<string[]> {
  const { violations } = await (window as unknown as { axe: typeof axe }).axe.run({
    resultTypes: ["violations"],
  });
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

const audited = { desktop: "light", phone: "dark" } as const;

for (const [name, device] of Object.entries(devices))
  test(`every screen fits and is accessible: ${name}`, async (t) => {
    const colorScheme = name in audited ? audited[name as keyof typeof audited] : null;
    const visitor = await visit(t, { ...device, colorScheme, reducedMotion: "reduce" });
    if (colorScheme) await visitor.page.addInitScript(axe.source);
    const faults: string[] = [];
    for (const [screen, reach] of Object.entries({ ...screens, ...studyScreens })) {
      await reach(visitor);
      const found = [
        ...(await visitor.page.evaluate(layoutFaults)),
        ...(colorScheme ? await visitor.page.evaluate(accessFaults) : []),
      ];
      faults.push(...found.map((fault) => `${screen}: ${fault}`));
    }
    assert.deepEqual(faults, []);
  });

test("a phone shows the function under its board without scrolling", async (t) => {
  const visitor = await visit(t, devices.phone);
  await visitor.go("learn/code/function");
  const listing = await visitor.page.locator(".listing").boundingBox();
  const turns = await visitor.page.locator(".turns").boundingBox();
  assert.ok(listing && turns && listing.y + listing.height <= turns.y);
});

test("the theme follows the system until one is chosen", async (t) => {
  const visitor = await visit(t, { colorScheme: "dark" });
  const isIn = (scheme: string) =>
    visitor.page.waitForFunction((wanted) => getComputedStyle(document.body).colorScheme === wanted, scheme);
  await visitor.go("");
  await isIn("dark");
  await visitor.page.emulateMedia({ colorScheme: "light" });
  await isIn("light");
  await visitor.click("Menu", "Dark");
  await visitor.page.reload();
  await visitor.sees("Move the tower to C");
  assert.ok(await isIn("dark"));
});
