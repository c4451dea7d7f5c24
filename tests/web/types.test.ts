// What the C++ writes must have the types that the shell gives it.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { visit } from "./browser.ts";
import { screens } from "./screens.ts";
import { studyScreens } from "./study_screens.ts";

const web = `${process.env.HANOI_SOURCE_DIR ?? ""}/apps/web`;

/** Runs in the page. The shell writes each message, and reads its answer, through JSON. */
function overhear(): void {
  const heard: Record<string, string> = {};
  let asked = "";
  JSON.stringify = new Proxy(JSON.stringify, {
    apply: (write, _, [message]: [{ type: string }]) => ((asked = message.type), write(message)),
  });
  JSON.parse = new Proxy(JSON.parse, {
    apply(read, _, [answer]: [string]): unknown {
      const questions = ["system", "frame", "picture", "paper", "samples", "share", "plan", "collect"];
      if (answer === document.getElementById("plan")?.textContent) return read(answer);
      const update = document.getElementById("plan") ? "StudyUpdate" : "Update";
      const isQuestion = questions.includes(asked) && !(update === "StudyUpdate" && asked === "system");
      const type = isQuestion ? `Questions["${asked}"][1]` : `${update} | null`;
      const shape = [...new Set(answer.match(/"\w+":(?:[[{"]|null)?/g))].join();
      heard[type + shape] = `(${answer}) satisfies ${type};`;
      return read(answer);
    },
  });
  Object.assign(window, { heard });
}

test("every answer has its declared type", async (t) => {
  const visitor = await visit(t);
  await visitor.page.addInitScript(overhear);
  const heard: Record<string, string> = {};
  for (const reach of Object.values({ ...screens, ...studyScreens })) {
    await reach(visitor);
    Object.assign(heard, await visitor.page.evaluate(() => (window as unknown as { heard: object }).heard));
  }
  const answers = Object.values(heard);
  assert.ok(answers.length > 20);

  const folder = mkdtempSync(`${tmpdir()}/hanoi-`);
  t.after(() => {
    rmSync(folder, { recursive: true });
  });
  const check = (lines: string[]) => {
    writeFileSync(
      `${folder}/answers.ts`,
      [
        `import type { Questions, Update } from "${web}/src/messages.ts"; import type { StudyUpdate } from "${web}/src/study/messages.ts";`,
        ...lines,
      ].join("\n"),
    );
    const options =
      "--strict --noEmit --skipLibCheck --allowImportingTsExtensions --module preserve --target es2022 answers.ts";
    return spawnSync(`${web}/node_modules/.bin/tsc`, options.split(" "), { cwd: folder, encoding: "utf8" })
      .stdout;
  };
  const spoilt = answers.find((answer) => answer.includes('"rule"'))?.replace('"rule"', '"ruler"') ?? "";
  const complaints = check([spoilt, ...answers]).match(/^answers\.ts\(\d+.*/gm);
  assert.deepEqual(
    complaints?.map((line) => line.replace(/,.*/, "")),
    ["answers.ts(2"],
    String(complaints),
  );
});
