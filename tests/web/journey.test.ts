import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { devices, visit } from "./browser.ts";

test("keys alone lead from the map through a stage to the next, and its stars last", async (t) => {
  const visitor = await visit(t, devices.phone);
  await visitor.go("journey");
  await visitor.page.keyboard.press("Enter");
  await visitor.sees("Carry the disc to the flag.");
  await visitor.type("ac");
  await visitor.hears("You earned 3 stars");
  await visitor.page.keyboard.press("Enter");
  await visitor.sees("Stage 2: Make way");
  await visitor.page.getByRole("navigation").getByText("Journey").click();
  await visitor.sees("Next is stage 2");
  await visitor.page.reload();
  await visitor.button("Stage 1: One disc, 3 stars").waitFor();
  await visitor.click("Stage 34: The summit, No stars yet");
  await visitor.seesBoard("A has 4 down to 1. B is empty. C is empty.");
});

test("the daily puzzle is that of the local day, as the command has it, and starts a streak", async (t) => {
  const hanoi = (...words: string[]) =>
    execFileSync(process.env.HANOI_PROGRAM ?? "", words)
      .toString()
      .trim();
  const moves = hanoi("solve", hanoi("daily", "--date", "2026-12-28", "--code"), "--format", "pairs");
  const visitor = await visit(t, { timezoneId: "Pacific/Auckland" });
  await visitor.page.clock.setFixedTime("2026-12-27T20:00:00Z");
  await visitor.go("daily");
  await visitor.click("Play today's puzzle");
  await visitor.type(moves.replace(/\s/g, "").toLowerCase());
  await visitor.sees("1 day in a row");
  await visitor.click("Share result");
  assert.match(
    await visitor.page.locator("#shared").innerText(),
    /^Tower of Hanoi · 28 December 2026\n★★★ \d+ moves/,
  );
  await visitor.click("Close", "Calendar");
  await visitor.button("28 December, 3 stars, solved on the day").waitFor();
});
