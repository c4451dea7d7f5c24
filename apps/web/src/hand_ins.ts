// Folders, zips and Word documents become named texts here. The engine judges them.
import { unzipRaw, type ZipEntry } from "unzipit";
import type { Constants, FileFault, HandedIn } from "./messages.ts";

/** Without content, it is a folder or has a fault. */
export interface Found {
  path: string[];
  content?: Blob;
  fault?: FileFault;
}

class Refusal extends Error {
  constructor(readonly fault: FileFault) {
    super(fault);
  }
}

const isHidden = (name: string): boolean => name.startsWith(".") || name === "__MACOSX";
const endsIn = (path: string[], ending: string): boolean => path.join("/").toLowerCase().endsWith(ending);

function wordsIn(node: Element): string {
  const inside = (): string[] => [...node.children].map(wordsIn);
  switch (node.localName) {
    case "t":
      return node.textContent;
    case "tab":
      return "\t";
    case "br":
    case "cr":
      return "\n";
    case "noBreakHyphen":
      return "-";
    case "sym": // Word turns a typed --> into a character of Wingdings.
      return /F0E0|F0E8|F0AE/.test(node.outerHTML) ? "→" : /F0DF|F0E7|F0AC/.test(node.outerHTML) ? "←" : " ";
    case "tabs":
    case "moveFrom":
    case "Fallback":
      return "";
    case "p":
    case "tr":
      return `${inside().join("").replace(/\t$/, "")}\n`;
    case "tc":
      return `${inside().join("").trim()}\t`;
    default:
      return inside().join("");
  }
}

/** Opens archives, within one allowance for all that is inside them. */
class Unpacker {
  private members = 0;
  private bytes = 0;

  constructor(private readonly limits: Constants["archives"]) {}

  async expand(found: Found, depth = 0): Promise<Found[]> {
    const { path, content } = found;
    try {
      if (content && endsIn(path, ".docx")) return [{ path, content: await this.textOfDocx(content) }];
      if (!content || !endsIn(path, ".zip")) return [found];
      if (depth === this.limits.depth) throw new Refusal("tooDeep");
      const all: Found[] = [];
      for (const entry of await this.entriesOf(content)) {
        const inner = entry.name.split("/").filter((part) => part && part !== ".");
        if (inner.length === 0 || inner.some(isHidden)) continue;
        for (const each of await this.expand(
          { path: [...path, ...inner], ...(await memberOf(entry)) },
          depth + 1,
        ))
          all.push(each);
      }
      return all;
    } catch (error) {
      return [{ path, fault: error instanceof Refusal ? error.fault : "damaged" }];
    }
  }

  private async entriesOf(archive: Blob): Promise<ZipEntry[]> {
    const { entries } = await unzipRaw(archive);
    this.members += entries.length;
    for (const { size } of entries) this.bytes += size;
    if (this.members > this.limits.members) throw new Refusal("tooMany");
    if (this.bytes > this.limits.bytes) throw new Refusal("tooLarge");
    return entries;
  }

  private async textOfDocx(archive: Blob): Promise<Blob> {
    const body = (await this.entriesOf(archive)).find(({ name }) => /^word\/document.*\.xml$/.test(name));
    const xml = new DOMParser().parseFromString((await body?.text()) ?? "", "application/xml");
    if (xml.querySelector("parsererror")) throw new Refusal("damaged");
    return new Blob([wordsIn(xml.documentElement)]);
  }
}

async function memberOf(entry: ZipEntry): Promise<Omit<Found, "path">> {
  const symbolicLink = 0o12;
  if (entry.isDirectory || entry.externalFileAttributes >>> 28 === symbolicLink) return {};
  if (entry.encrypted) return { fault: "locked" };
  return entry.blob().then(
    (content) => ({ content }),
    () => ({ fault: "memberDamaged" }),
  );
}

/** The text of a Word document, or else the file as it is. */
export async function readable(file: File, limits: Constants["archives"]): Promise<Blob> {
  const [text] = endsIn([file.name], ".docx")
    ? await new Unpacker(limits).expand({ path: [file.name], content: file })
    : [];
  return text?.content ?? file;
}

async function walk(entry: FileSystemEntry): Promise<Found[]> {
  const path = entry.fullPath.split("/").slice(1);
  if (entry.isFile)
    return new Promise((resolve) => {
      (entry as FileSystemFileEntry).file(
        (content) => {
          resolve([{ path, content }]);
        },
        () => {
          resolve([{ path, fault: "unreadable" }]);
        },
      );
    });
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const next = () =>
    new Promise<FileSystemEntry[]>((resolve) => {
      reader.readEntries(resolve, () => {
        resolve([]);
      });
    });
  let found: Found[] = [{ path }];
  for (let some = await next(); some.length > 0; some = await next())
    found = found.concat(...(await Promise.all(some.filter(({ name }) => !isHidden(name)).map(walk))));
  return found;
}

export function chosen(files: Iterable<File>): Found[] {
  return [...files].map((content) => ({
    path: (content.webkitRelativePath || content.name).split("/"),
    content,
  }));
}

/** Call it during the event, after which the browser takes the items away. */
export async function dropped(data: DataTransfer): Promise<Found[]> {
  const entries = [...data.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  return entries.length > 0 ? (await Promise.all(entries.map(walk))).flat() : chosen(data.files);
}

/** The students are directly inside a lone folder or zip. Of several things, each is one. */
export async function handIns(
  given: Found[],
  limits: Constants["archives"],
): Promise<{ files: HandedIn[]; content: Blob[] }> {
  const expanded: Found[][] = [];
  for (const each of given)
    if (!each.path.some(isHidden)) expanded.push(await new Unpacker(limits).expand(each));
  const all = expanded.flat();
  const level =
    new Set(given.map(({ path }) => path[0])).size === 1 && all.some(({ path }) => path.length > 1) ? 1 : 0;
  const withWork = new Set(
    all.filter(({ content, fault }) => content ?? fault).map(({ path }) => path[level]),
  );
  const listed = all.filter(
    ({ path, content, fault }) =>
      content ?? fault ?? (path.length === level + 1 && !withWork.has(path[level])),
  );
  return {
    files: listed.map(({ path, content, fault }) => ({
      student: path[level] ?? "",
      file: path.join("/"),
      fault: fault ?? (content ? null : "noFiles"),
    })),
    content: listed.map(({ content }) => content ?? new Blob()),
  };
}
