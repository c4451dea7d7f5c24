import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { devices, pageFile, visit, Visitor } from "./browser.ts";
import { choose, folder, makeStudy, save, start } from "./study_screens.ts";

const program = process.env.HANOI_PROGRAM ?? "";

/** Those columns of the participant's download, as the native program joins it. */
function columns(file: string, names: string, ...options: string[]): string[] {
  const csv = execFileSync(program, ["study", "--collect", dirname(file), ...options], { encoding: "utf8" });
  const [header = [], ...rows] = csv
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  return rows.map((row) =>
    names
      .split(" ")
      .map((name) => row[header.indexOf(name)])
      .join(" "),
  );
}

async function openTab(beside: Visitor, address: string): Promise<Visitor> {
  const tab = new Visitor(await beside.page.context().newPage());
  await tab.go("", address);
  return tab;
}

test("a study goes from a spreadsheet to one table, by mouse, touch and keys", async (t) => {
  const visitor = await visit(t, { ...devices.desktop, hasTouch: true });
  const plan = "Pilot\r\nPuzzle;Time limit;Größe\r\n1;;a\r\n1;;b\r\nclassic/4/A/D;;c\r\n3;0,2;=d\r\n";
  await visitor.go("", await makeStudy(visitor, Buffer.from(plan, "latin1")));
  await visitor.type("../P1\n");
  await start(visitor);
  assert.doesNotMatch(await visitor.page.locator("#app").innerText(), /minimum|Hint|Undo|Menu|\d/);
  const [from, to] = [await visitor.over("A"), await visitor.over("C")];
  await visitor.page.mouse.move(from.x, from.y);
  await visitor.page.mouse.down();
  await visitor.page.mouse.move(to.x, to.y, { steps: 3 });
  await visitor.page.mouse.up();
  await start(visitor);
  await visitor.page.touchscreen.tap(from.x, from.y);
  await visitor.page.touchscreen.tap(to.x, to.y);
  await start(visitor);
  await visitor.page.evaluate(() => {
    dispatchEvent(new Event("blur"));
    // A browser without a screen hides no tab.
    for (const value of [true, false]) {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }
  });
  await visitor.type("h ad");
  await visitor.click("Start");
  const file = await save(visitor, "Download the results");

  assert.equal(basename(file), "%2E.%2FP1.study.json");
  assert.deepEqual(columns(file, "participant row end moves hints ui Größe"), [
    "../P1 3 solved 1 0 page a",
    "../P1 4 solved 1 0 page b",
    "../P1 5 solved 1 0 page c",
    "../P1 6 out-of-time 0 0 page '=d",
  ]);
  const events = columns(file, "trial event", "--moves");
  for (const event of ["3 focus-lost", "3 hidden", "3 shown"]) assert.ok(events.includes(event), event);

  await visitor.go("study");
  await choose(visitor, "Choose files or a zip", {
    "a.json": readFileSync(file),
    "b.json": readFileSync(file),
  });
  await visitor.sees("1 participant");
  for (const [button, ...options] of [["Download the trials"], ["Download the moves", "--moves"]] as const)
    assert.equal(
      readFileSync(await save(visitor, button), "utf8").replace(/^\ufeff|\r/g, ""),
      execFileSync(program, ["study", "--collect", dirname(file), ...options], { encoding: "utf8" }),
    );
});

test("--html keeps a plan's text as text, and leaves the player's data alone", async (t) => {
  for (const part of ["bin", "share/hanoi"]) mkdirSync(`${folder}/${part}`, { recursive: true });
  copyFileSync(program, `${folder}/bin/hanoi`);
  copyFileSync(pageFile, `${folder}/share/hanoi/hanoi.html`);
  const words = "</script><!-- <b>bold</b> $& é";
  writeFileSync(`${folder}/plan.csv`, `puzzle,instructions\n1,${words}\n`);
  execFileSync(`${folder}/bin/hanoi`, ["study", "plan.csv", "--html", "study.html"], { cwd: folder });
  const visitor = await visit(t);
  const made = await makeStudy(visitor, readFileSync(`${folder}/plan.csv`));
  await visitor.page.evaluate(() => {
    localStorage.clear();
  });
  for (const [id, address] of [pathToFileURL(`${folder}/study.html`).href, made].entries()) {
    await visitor.go("play/5", `${address}?participant=${id.toString()}`);
    await visitor.sees(words);
    await start(visitor);
    await visitor.type("ac");
    await save(visitor, "Download the results");
  }
  const keys = await visitor.page.evaluate(() => Object.keys(localStorage));
  assert.ok(keys.length > 0 && keys.every((key) => key.startsWith("hanoi-study:1:")));
});

test("a closed tab or a second one loses nothing, and doubles nothing", async (t) => {
  const visitor = await visit(t);
  const address = `${await makeStudy(visitor, "puzzle\n3\n3\n1")}?participant=P1`;
  const first = await openTab(visitor, address);
  await start(first);
  await first.type("ab ac " + "ba ab ".repeat(50));
  await first.page.close();
  const second = await openTab(visitor, address);
  await second.sees("Puzzle 2 of 3");
  await start(second);
  await second.type("ac");
  const third = await openTab(visitor, address);
  await second.sees("opened in another tab");
  await second.type("ab");
  await start(third);
  await third.type("ac");
  const file = await save(third, "Download the results");
  assert.deepEqual(columns(file, "trial end moves"), ["1 interrupted 102", "2 interrupted 1", "3 solved 1"]);

  await third.click("Next participant");
  assert.doesNotMatch(
    third.page.url() + (await third.page.locator("#app, #speech").allInnerTexts()).join(),
    /P1/,
  );
  const other = await openTab(visitor, `${await makeStudy(visitor, "puzzle\n4")}?participant=P1`);
  await other.sees("results of another plan");

  await third.type("P1\n");
  await third.sees("already finished");
  await save(third, "Download the results");
  await third.click("Remove from this browser", "Remove from this browser");
  assert.doesNotMatch(await third.page.evaluate(() => Object.keys(localStorage).join()), /hanoi-study/);
});

test("a full storage stops the study before the next trial", async (t) => {
  const visitor = await visit(t);
  await visitor.go("", `${await makeStudy(visitor, "puzzle\n1\n1")}?participant=P1`);
  await start(visitor);
  await visitor.type("ac");
  await visitor.page.evaluate(() => {
    for (let size = 2 ** 22, key = 0; size >= 1; key++)
      try {
        localStorage.setItem(key.toString(), "x".repeat(size));
      } catch {
        size /= 2;
      }
  });
  await visitor.click("Start");
  await visitor.sees("Results cannot be stored");
  assert.deepEqual(columns(await save(visitor, "Download the results"), "trial end"), ["1 solved"]);
});

test("what a browser stored in version 1 goes on", async (t) => {
  const fixture = `${process.env.HANOI_SOURCE_DIR ?? ""}/tests/web_ports/fixtures/study-1.json`;
  const visitor = await visit(t);
  const address = await makeStudy(visitor, "puzzle\n1\n2\n1");
  await visitor.page.evaluate(
    (json) => Object.assign(localStorage, JSON.parse(json)) as unknown,
    readFileSync(fixture, "utf8"),
  );
  await visitor.go("", `${address}?participant=P2`);
  await start(visitor);
  await visitor.type("ac");
  const file = await save(visitor, "Download the results");
  assert.deepEqual(columns(file, "end moves"), ["solved 1", "interrupted 1", "solved 1"]);
});

test("the researcher's page names what is wrong with a plan", async (t) => {
  const visitor = await visit(t);
  await visitor.go("study");
  await visitor.paste("puzzle\tmax_moves\n3\t9\n3\tten");
  await visitor.sees("Row 3, column max_moves");
  await choose(visitor, "Choose a plan…", { "plan.xls": Buffer.from("d0cf11e0a1b11ae1", "hex") });
  await visitor.sees("Save the sheet as CSV");
  await choose(visitor, "Choose a plan…", {
    "plan.csv": readFileSync(await save(visitor, "Download an example")),
  });
  await visitor.sees("3 trials");
  await visitor.paste(`puzzle\n${"3\n".repeat(60)}`);
  await visitor.click("Later trials");
  await visitor.sees("Row 61");
});
