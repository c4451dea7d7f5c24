import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { visit, Visitor } from "./browser.ts";

const fixtures = `${process.env.HANOI_SOURCE_DIR ?? ""}/tests/web_ports/fixtures`;
const atStart = "A has 3, 2 and 1. B is empty. C is empty.";
const afterTwoMoves = "A has 3. B has 2. C has 1.";

async function newTab(beside: Visitor): Promise<Visitor> {
  const visitor = new Visitor(await beside.page.context().newPage());
  await visitor.go("");
  return visitor;
}

async function exported(visitor: Visitor): Promise<string> {
  await visitor.click("Menu", "Your data…");
  const download = visitor.page.waitForEvent("download");
  await visitor.page.getByRole("button", { name: /^Export/ }).click();
  const text = readFileSync(await (await download).path(), "utf8");
  await visitor.click("Close");
  return text;
}

async function importFile(visitor: Visitor, text: string): Promise<void> {
  await visitor.click("Menu", "Your data…");
  await visitor.choose(visitor.page.getByRole("button", { name: /^Import/ }), {
    name: "data.json",
    mimeType: "text/plain",
    buffer: Buffer.from(text),
  });
}

function stores(visitor: Visitor, moves: string): Promise<void> {
  // Tabs hear of each other's writes a little later.
  return visitor.page.evaluate(async (history) => {
    while (!Object.values<string>(localStorage).some((text) => text.includes(`"${history}\\"`)))
      await new Promise((resolve) => setTimeout(resolve, 20));
  }, moves);
}

test("a game survives a reload and a closed tab", async (t) => {
  const visitor = await visit(t);
  await visitor.go("");
  await visitor.type("ac ab");
  await visitor.page.reload();
  await visitor.seesBoard(afterTwoMoves);
  await visitor.type("cb");
  await visitor.page.close();
  await (await newTab(visitor)).seesBoard("A has 3. B has 2 and 1. C is empty.");
});

test("two tabs keep a copy each, and both start afresh when one clears the data", async (t) => {
  const one = await visit(t);
  await one.go("");
  await one.type("ac");
  const other = await newTab(one);
  await other.type("ab");
  await one.type("cb");
  await stores(one, "AC AB");
  await stores(other, "AC CB");

  await one.click("Menu", "Your data…", "Clear everything…");
  await one.page.locator("button.warning").click();
  await one.seesBoard(atStart);
  await other.seesBoard(atStart);
  assert.doesNotMatch(await exported(other), /AC [AC]B/);
});

test("where storage is blocked, play goes on and can be exported", async (t) => {
  const visitor = await visit(t);
  await visitor.page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied.", "SecurityError");
      },
    });
  });
  await visitor.go("");
  await visitor.sees("blocks storage");
  await visitor.type("ac ab");
  await visitor.seesBoard(afterTwoMoves);
  assert.match(await exported(visitor), /AC AB/);
});

test("a full store is told, and catches up when there is room", async (t) => {
  const visitor = await visit(t);
  await visitor.go("");
  await visitor.page.evaluate(() => {
    let filler = "";
    for (let size = 1 << 23; size > 0; size >>= 1) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // Half as much may still fit.
      }
    }
  });
  await visitor.type("ac");
  await visitor.sees("storage is full");
  await visitor.page.evaluate(() => {
    localStorage.removeItem("filler");
  });
  await visitor.type("ab");
  await visitor.page.reload();
  await visitor.seesBoard(afterTwoMoves);
});

test("a damaged game gets its cause above a usable one, and is kept", async (t) => {
  const visitor = await visit(t);
  await visitor.page.addInitScript(() => {
    localStorage.setItem("hanoi:1:open:7", '{"id":');
  });
  await visitor.go("");
  await visitor.sees("its JSON is cut off");
  await visitor.type("ac ab");
  await visitor.seesBoard(afterTwoMoves);
  assert.equal(await visitor.page.evaluate(() => localStorage.getItem("hanoi:1:open:7")), '{"id":');
});

test("an export of version 1 is imported whole, and a damaged one not at all", async (t) => {
  const whole = readFileSync(`${fixtures}/export-1.json`, "utf8");
  const visitor = await visit(t);
  await visitor.go("");
  await importFile(visitor, whole.replace("AC AB CB", "AC AC CB"));
  await visitor.sees("Its game 4 cannot be read.");
  assert.doesNotMatch(await exported(visitor), /Zoë/);
  await importFile(visitor, whole);
  await visitor.sees("Zoë");
  await (await newTab(visitor)).seesBoard(afterTwoMoves);
});

test("a search ends with its game", async (t) => {
  const visitor = await visit(t);
  // This Worker is never given its job, so only the page can end it.
  await visitor.page.addInitScript(() => {
    Worker.prototype.postMessage = () => undefined;
  });
  const started = visitor.page.waitForEvent("worker");
  await visitor.go("play/classic/4/ABC/DDD");
  const worker = await started;
  const ended = new Promise((resolve) => worker.once("close", resolve));
  await visitor.go("play/3");
  await ended;
  await visitor.seesBoard(atStart);
});

test("where no Worker starts, a hint is beyond the exact range", async (t) => {
  const visitor = await visit(t);
  await visitor.page.addInitScript(() => Reflect.deleteProperty(window, "Worker"));
  await visitor.go("play/classic/4/ABC/DDD");
  await visitor.type("h");
  await visitor.sees("beyond the coach's exact range");
});
