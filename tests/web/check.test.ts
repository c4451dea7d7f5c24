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

right = "A B\nA C\nB C\n"
def worded(form):
    return "".join(form.format(*move) for move in ("1AB", "2AC", "1BC"))
stored = io.BytesIO()
with zipfile.ZipFile(stored, "w") as archive:
    archive.writestr("out.txt", "A C\nA C\nB C\n")
pathlib.Path("kinds.zip").write_bytes(zipped({
    "png": b"\x89PNG\r\n", "jpeg": b"\xff\xd8\xff\xe0", "a.out": b"\x7fELF", "sheet.xlsx": zipped({"xl/workbook.xml": ""}),
    "word": word, "text.docx": right, "empty": "", "windows\\out.txt": right, "twice/b": right, "twice/a": right,
    "little": right.encode("utf-16le"), "big": right.encode("utf-16be"),
    "latin": worded("Déplacer le disque {} de {} à {}\n").encode("latin-1"),
    "jis": worded("円盤{0}を{2}へ、{1}から移動する\n").encode("shift_jis"),
    "gbk": worded("把第{}个盘子从{}移动到{}上\n").encode("gbk"),
    "cyrillic": worded("Переместить диск {0} на стержень {2} со стержня {1}\n").encode("cp1251"),
    "flipped.zip": stored.getvalue().replace(b"A C\nA C", b"A B\nA C")}))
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
  await visitor.choose(label, path);
  await visitor.sees("In all");
}

async function compareWithNative(visitor: Visitor, folder: string, zip: string): Promise<void> {
  await give(visitor, "Choose files or a zip", `${folder}/${zip}`);
  const [download] = await Promise.all([
    visitor.page.waitForEvent("download"),
    visitor.click("Export for a spreadsheet"),
  ]);
  const native = `"$HANOI_PROGRAM" check ${zip} --per-folder --out native.csv || true`;
  execFileSync("sh", ["-c", native], { cwd: folder, stdio: "ignore" });
  const lines = (path: string) => readFileSync(path, "utf8").split("\n").sort();
  assert.deepEqual(lines(await download.path()), lines(`${folder}/native.csv`));
}

test("every kind of file gets the row that the native program gives it", async (t) => {
  const visitor = await visit(t);
  await compareWithNative(visitor, classFolder(t), "kinds.zip");
  await visitor.sees("It is a picture (JPEG)");
  await visitor.sees("It is damaged inside its archive.");
});

test("a zip gives the table that the native program gives, and a row is replayed", async (t) => {
  const visitor = await visit(t);
  await compareWithNative(visitor, classFolder(t), "class.zip");
  await visitor.sees("In all: 2 optimal, 1 illegal, 1 unreadable.");

  await visitor.click("Verdict", "Verdict");
  assert.match(await visitor.page.locator("tbody").innerText(), /Di[^]*Bo[^]*Zoë[^]*=ann/);
  await visitor.page.getByRole("row", { name: "Bo" }).getByRole("button").click();
  await visitor.sees("Move 2 breaks the rules.");
  await visitor.click("Back to the class");
  await visitor.page.getByRole("row", { name: "Bo out.txt" }).locator("button:focus").waitFor();
});

test("a folder is a class too, and another task judges it anew", async (t) => {
  const visitor = await visit(t);
  await give(visitor, "Choose a folder", `${classFolder(t)}/class`);
  await visitor.sees("In all: 2 optimal, 1 illegal, 1 unreadable.");
  await visitor.page.getByLabel("The task").fill("classic/3/AAA/CCC");
  await visitor.page.keyboard.press("Enter");
  await visitor.sees("In all: 2 unfinished");
  await visitor.page.getByLabel("The pegs from the left").fill("B,A,C");
  await visitor.page.keyboard.press("Enter");
  await visitor.sees("In all: 3 illegal");
});

test("a choice of files outlives a collection of garbage", async (t) => {
  const visitor = await visit(t);
  await visitor.go("check");
  await visitor.page.evaluate(`addEventListener("click", () => gc({ type: "major", execution: "async" }))`);
  const buffer = Buffer.from("A B, A C, B C");
  await visitor.choose("Choose files or a zip", { name: "Di.txt", mimeType: "text/plain", buffer });
  await visitor.sees(/Optimal.*3 moves/);
});

test("a pasted list is judged", async (t) => {
  const visitor = await visit(t);
  await visitor.go("");
  await visitor.click("Menu", "Check solutions");
  await visitor.paste("A B, A C, B C");
  await visitor.sees(/Optimal.*3 moves/);
});
