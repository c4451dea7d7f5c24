import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { test, type TestContext } from "node:test";
import { visit, type Visitor } from "./browser.ts";

/** Zoë's list is in a Word document, Bo's is in UTF-16, and Di's zip is cut short. */
const makeClass = String.raw`
import io, pathlib, zipfile
def zipped(members):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return packed.getvalue()
body = "".join(f"<w:p><w:r><w:t>{move[0]} to </w:t></w:r><w:r><w:t>{move[1]}</w:t></w:r></w:p>" for move in ("AB", "AC", "BC"))
word = zipped({"word/document.xml": f'<w:document xmlns:w="w"><w:body>{body}</w:body></w:document>'})
work = {"Zoë/work.docx": word, "Zoë/hanoi.py": "print(1)", "=ann/more.zip": zipped({"out.txt": "A B\nA C\nB C\n"}),
        "Bo/out.txt": "A B\nA B\nB C\n".encode("utf-16"), "Di/di.zip": word[:60], "__MACOSX/._Bo": "junk"}
pathlib.Path("class.zip").write_bytes(zipped(work))
zipfile.ZipFile("class.zip").extractall("class")
`;

function classFolder(t: TestContext): string {
  const folder = mkdtempSync(`${tmpdir()}/hanoi-`);
  t.after(() => {
    rmSync(folder, { recursive: true });
  });
  execFileSync("python3", ["-c", makeClass], { cwd: folder });
  return folder;
}

async function give(visitor: Visitor, label: string, path: string): Promise<void> {
  await visitor.go("check");
  const [chooser] = await Promise.all([visitor.page.waitForEvent("filechooser"), visitor.click(label)]);
  await chooser.setFiles(path);
  await visitor.sees("In all: 2 optimal, 1 illegal, 1 unreadable.");
}

test("a zip gives the table that the native program gives, and a row is replayed", async (t) => {
  const folder = classFolder(t);
  const visitor = await visit(t);
  await give(visitor, "Choose files or a zip", `${folder}/class.zip`);
  const [download] = await Promise.all([
    visitor.page.waitForEvent("download"),
    visitor.click("Export for a spreadsheet"),
  ]);
  const native = `"$HANOI_PROGRAM" check class.zip --per-folder --out native.csv || true`;
  execFileSync("sh", ["-c", native], { cwd: folder, stdio: "ignore" });
  const lines = (path: string) => readFileSync(path, "utf8").split("\n").sort();
  assert.deepEqual(lines(await download.path()), lines(`${folder}/native.csv`));

  await visitor.click("Verdict", "Verdict");
  assert.match(await visitor.page.locator("tbody").innerText(), /Di[^]*Bo[^]*Zoë[^]*=ann/);
  await visitor.page.getByRole("row", { name: "Bo" }).getByRole("button").click();
  await visitor.sees("Move 2 breaks the rules.");
  await visitor.click("Back to the class");
  await visitor.sees("In all");
});

test("a folder is a class too, and another task judges it anew", async (t) => {
  const visitor = await visit(t);
  await give(visitor, "Choose a folder", `${classFolder(t)}/class`);
  await visitor.page.getByLabel("The task").fill("classic/3/AAA/CCC");
  await visitor.page.keyboard.press("Enter");
  await visitor.sees("In all: 2 unfinished");
});

test("a pasted list is judged", async (t) => {
  const visitor = await visit(t);
  await visitor.go("");
  await visitor.click("Menu", "Check solutions");
  await visitor.paste("A B, A C, B C");
  await visitor.sees(/Optimal.*3 moves/);
});
