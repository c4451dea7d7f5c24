// A participant's file, made as a researcher makes it, and the screens of both.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { pathToFileURL } from "node:url";
import type { Visitor } from "./browser.ts";

export const folder = mkdtempSync(`${tmpdir()}/hanoi-`);
process.on("exit", () => {
  rmSync(folder, { recursive: true });
});

export async function choose(
  visitor: Visitor,
  button: string,
  files: Record<string, string | Buffer>,
): Promise<void> {
  await visitor.choose(
    button,
    Object.entries(files).map(([name, content]) => ({
      name,
      mimeType: "text/csv",
      buffer: Buffer.from(content),
    })),
  );
}

/** Gives the path, which ends in the name that the page proposed. */
export async function save(visitor: Visitor, button: string): Promise<string> {
  const [file] = await Promise.all([visitor.page.waitForEvent("download"), visitor.click(button)]);
  const path = `${mkdtempSync(`${folder}/`)}/${file.suggestedFilename()}`;
  await file.saveAs(path);
  return path;
}

export async function makeStudy(visitor: Visitor, plan: string | Buffer): Promise<string> {
  await visitor.go("study");
  await choose(visitor, "Choose a plan…", { "plan.csv": plan });
  return pathToFileURL(await save(visitor, "Download the participants' file")).href;
}

export async function start(visitor: Visitor): Promise<void> {
  await visitor.click("Start");
  await visitor.board.waitFor();
}

let address = "";

export const studyScreens: Record<string, (visitor: Visitor) => Promise<unknown>> = {
  "study-desk": async (visitor) => {
    address = await makeStudy(
      visitor,
      `puzzle,max_moves,time_limit,practice,help,instructions,condition
classic/3/ABCA/CCAB,+4,300,yes,yes,,warm-up
5,2,,,,Use as few moves as you can.,tower
"cyclic/4/ABC/DDA,BBC"`,
    );
  },
  "study-welcome": (visitor) => visitor.go("", address),
  "study-rules": async (visitor) => {
    await visitor.type("P1\n");
    await visitor.sees("Puzzle 1 of 3");
  },
  "study-trial": async (visitor) => {
    await start(visitor);
    await visitor.click("Hint", "Hint");
  },
  "study-question": (visitor) => visitor.click("Give up"),
  "study-tower": async (visitor) => {
    await visitor.click("Give up");
    await start(visitor);
  },
  "study-goals": async (visitor) => {
    await visitor.type("ab ac");
    await start(visitor);
  },
  "study-end": async (visitor) => {
    await visitor.click("Give up", "Give up");
    await save(visitor, "Download the results");
  },
};
