// Folders, zips and Word documents become named texts here. The engine judges them.
import crc32 from "crc/calculators/crc32";
import { unzipRaw, type ZipEntry } from "unzipit";
import type { Constants, FileFault, HandedIn } from "./messages.ts";

/** A member is read whole, because each read of a Blob is slow. */
type Content = Blob | Uint8Array<ArrayBuffer>;

/** Without content, it is a folder or has a fault. */
export interface Found {
  path: string[];
  content?: Content;
  fault?: FileFault;
}

class Refusal extends Error {
  constructor(readonly fault: FileFault) {
    super(fault);
  }
}

const utf8 = new TextDecoder();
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
      if (!content) return [found];
      if (!endsIn(path, ".zip")) return [{ path, content: await this.textOf(content) }];
      if (depth === this.limits.depth) throw new Refusal("tooDeep");
      const all: Found[] = [];
      for (const entry of await this.entriesOf(content)) {
        const inner = entry.name.split(/[/\\]/).filter((part) => part && part !== ".");
        if (inner.length === 0 || inner.some(isHidden)) continue;
        for (const each of await this.expand(
          { path: [...path, ...inner], ...(await memberOf(entry)) },
          depth + 1,
        ))
          all.push(each);
      }
      return all;
    } catch (error) {
      if (error instanceof Refusal) return [{ path, fault: error.fault }];
      return [{ path, fault: error instanceof DOMException ? "unreadable" : "damaged" }];
    }
  }

  private async entriesOf(archive: Content): Promise<ZipEntry[]> {
    const isSmall = archive instanceof Blob && archive.size < 2 ** 26;
    const { entries } = await unzipRaw(isSmall ? await archive.arrayBuffer() : archive);
    this.members += entries.length;
    for (const { size } of entries) this.bytes += size;
    if (this.members > this.limits.members) throw new Refusal("tooMany");
    if (this.bytes > this.limits.bytes) throw new Refusal("tooLarge");
    return entries;
  }

  /** The text of a Word document, whatever its name, or else the file as it is. */
  async textOf(file: Content): Promise<Blob> {
    const start = file.slice(0, 4);
    const isZip = (start instanceof Blob ? await start.text() : utf8.decode(start)) === "PK\x03\x04";
    const entries = isZip ? await this.entriesOf(file) : [];
    const body = entries.find(({ name }) => /^word\/document.*\.xml$/.test(name));
    if (!body) return new Blob([file]);
    const { content, fault } = await memberOf(body);
    if (!content) throw new Refusal(fault ?? "damaged");
    const xml = new DOMParser().parseFromString(await new Blob([content]).text(), "application/xml");
    if (xml.querySelector("parsererror")) throw new Refusal("damaged");
    return new Blob([wordsIn(xml.documentElement)]);
  }
}

/** unzipit reads each member's checksum, and compares none. */
async function verified(entry: ZipEntry): Promise<Content> {
  const content = new Uint8Array(await entry.arrayBuffer());
  const { _rawEntry: stated } = entry as unknown as { _rawEntry: { crc32: number } };
  if (crc32(content) >>> 0 !== stated.crc32 >>> 0) throw new Refusal("memberDamaged");
  return content;
}

async function memberOf(entry: ZipEntry): Promise<Omit<Found, "path">> {
  const symbolicLink = 0o12;
  const [stored, deflated] = [0, 8];
  if (entry.isDirectory || entry.externalFileAttributes >>> 28 === symbolicLink) return {};
  if (entry.encrypted) return { fault: "locked" };
  if (![stored, deflated].includes(entry.compressionMethod)) return { fault: "method" };
  return verified(entry).then(
    (content) => ({ content }),
    () => ({ fault: "memberDamaged" }),
  );
}

/** The text of a Word document, or else the file as it is. */
export function readable(file: File, limits: Constants["archives"]): Promise<Blob> {
  return new Unpacker(limits).textOf(file).catch(() => file);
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
    content: listed.map(({ content }) => (content instanceof Blob ? content : new Blob())),
  };
}
