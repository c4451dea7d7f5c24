import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { test, type TestContext } from "node:test";
import { pageFile, visit, type Visitor } from "./browser.ts";

async function serve(t: TestContext): Promise<string> {
  const server = createServer((_, answer) =>
    answer.setHeader("Content-Type", "text/html").end(readFileSync(pageFile)),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => {
    server.close();
    server.closeAllConnections();
  });
  return `http://127.0.0.1:${(server.address() as AddressInfo).port.toString()}/hanoi.html`;
}

async function shared(visitor: Visitor): Promise<string> {
  await visitor.click("Share");
  const text = await visitor.page.getByRole("textbox", { name: "Share" }).inputValue();
  await visitor.click("Close");
  return text;
}

test("from a server, a puzzle, a finished game and a step are shared as links", async (t) => {
  const visitor = await visit(t);
  const address = await serve(t);
  await visitor.go("play/2", address);
  assert.equal(await shared(visitor), `${address}#play/classic/3/AA/CC`);
  await visitor.type("ab ac bc");
  assert.equal(await shared(visitor), `${address}#review/classic/3/AA/CC/ABACBC`);
  await visitor.click("Learn", "Next");
  assert.equal(await shared(visitor), `${address}#learn/play/rule`);
});

test("from a file, Share gives a code that another copy takes", async (t) => {
  const [teacher, pupil] = [await visit(t), await visit(t)];
  await pupil.go("");
  for (const [link, code, expected] of [
    ["play/cyclic/3/AB/CC", "cyclic/3/AB/CC", "Gather all the discs on C"],
    ["learn/secret/three-steps", "#learn/secret/three-steps", "Three steps, at every size"],
  ] as const) {
    await teacher.go(link);
    assert.equal(await shared(teacher), code);
    await pupil.paste(code);
    await pupil.sees(expected);
  }
});

test("help stays off through a reload, a restart and a win", async (t) => {
  const visitor = await visit(t);
  const staysOff = async (board: string) => {
    await visitor.page.reload();
    await visitor.seesBoard(board);
    await visitor.type("h");
    await visitor.sees("switched off");
    assert.match(visitor.page.url(), /\/no-help$/);
  };
  await visitor.go("play/2/no-help");
  await visitor.type("ab");
  await visitor.go("");
  await staysOff("A has 2. B has 1. C is empty.");
  await visitor.click("Restart");
  await staysOff("A has 2 and 1. B is empty. C is empty.");
  await visitor.type("ab ac bc");
  assert.equal(await shared(visitor), "#review/classic/3/AA/CC/ABACBC");
  await staysOff("A has 2 and 1. B is empty. C is empty.");
});

test("Back and Forward lose no game", async (t) => {
  const visitor = await visit(t);
  const { page } = visitor;
  await visitor.go("");
  await visitor.type("ac + ab");
  await visitor.click("Learn");
  await page.goBack();
  await visitor.seesBoard("A has 4, 3 and 2. B has 1. C is empty.");
  await page.goBack();
  await visitor.seesBoard("A has 3 and 2. B is empty. C has 1.");
  await page.goForward();
  await page.reload();
  await visitor.seesBoard("A has 4, 3 and 2. B has 1. C is empty.");
  await page.goForward();
  await visitor.sees("Three pegs, one disc");
});

test("a damaged link is explained above a game that can be played", async (t) => {
  const visitor = await visit(t);
  await visitor.go("%E0<script>");
  await visitor.sees("The link leads nowhere");
  await visitor.type("ac");
  await visitor.seesBoard("A has 3 and 2. B is empty. C has 1.");
});
