import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pageUrl, visit, type Visitor } from "./browser.ts";

function isIn({ page }: Visitor, code: string): Promise<void> {
  return page.locator(`html[lang=${code}] main`).waitFor();
}

/** Without reading anything but the language's own name. */
async function choose(visitor: Visitor, name: string): Promise<void> {
  await visitor.page.locator("[data-opens=menu]").click();
  await visitor.page.locator("[data-opens=languages]").click();
  await visitor.click(name);
  await visitor.page.locator("dialog").waitFor({ state: "hidden" });
}

test("the address outranks the choice, which outranks the browser", async (t) => {
  const visitor = await visit(t, { locale: "zh-TW" });
  await visitor.go("");
  await isIn(visitor, "zh");
  await choose(visitor, "Deutsch");
  await visitor.page.reload();
  await isIn(visitor, "de");
  assert.match(await visitor.page.title(), /von Hanoi/);
  await visitor.go("", `${pageUrl}?lang=pt-BR`);
  await isIn(visitor, "pt");
  await choose(visitor, "English");
  await visitor.page.reload();
  await visitor.sees("Move the tower to C");
});

test("a game goes on in the other language", async (t) => {
  const visitor = await visit(t);
  await visitor.go("play/3");
  await visitor.type("ac ac");
  await choose(visitor, "Русский");
  assert.doesNotMatch(await visitor.page.locator("#app").innerText(), /[a-z]{2}/);
  await choose(visitor, "English");
  await visitor.seesBoard("A has 3 and 2. B is empty. C has 1.");
});

test("a Worker's findings follow the language, and the exported CSV does not", async (t) => {
  const visitor = await visit(t);
  const { page } = visitor;
  const exported = async () => {
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.locator(".outcome .title button").click(),
    ]);
    return readFileSync(await download.path(), "utf8");
  };
  await visitor.go("check");
  await visitor.choose("Choose files or a zip", {
    name: "Di.txt",
    mimeType: "text/plain",
    buffer: Buffer.from("No idea."),
  });
  let finding = await page.locator(".finding").innerText();
  const english = await exported();
  assert.ok(english.includes(finding.trim()));
  await page.locator("[data-opens=menu]").click();
  await visitor.click("Language");
  const names = await page.locator(".menu button").allInnerTexts();
  assert.equal(names.length, 10);
  await page.keyboard.press("Escape");
  for (const name of names.slice(1)) {
    await choose(visitor, name.trim());
    finding = await page.locator(".finding", { hasNotText: finding }).innerText();
    assert.equal(await exported(), english);
  }
});
