// Does one job, in an instance of its own, or decodes files.

import { Instance } from "./instance";
import { decoderFor } from "./text";
import type { Order } from "./workers";

// Only Workers have it, and the page's types are those of a window.
declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

const bytesAtOnce = 1 << 20;

/** The first bytes as they are, and then the text. Each read of a Blob is slow, however little it reads. */
function* piecesOf(file: Blob): Generator<Uint8Array | string, undefined> {
  const bytesAt = (at: number) =>
    new Uint8Array(new FileReaderSync().readAsArrayBuffer(file.slice(at, at + bytesAtOnce)));
  const head = bytesAt(0);
  yield head;
  const decoder = decoderFor(head);
  for (let at = 0; at < file.size; at += bytesAtOnce)
    yield decoder.decode(at === 0 ? head : bytesAt(at), { stream: at + bytesAtOnce < file.size });
}

async function work({ module, job, files, speech }: Order): Promise<void> {
  let pieces = piecesOf(new Blob());
  const instance = await Instance.of(module, (own) => ({
    answer(address: number, size: number): void {
      const result = own.bytes(address, size).slice();
      postMessage(result, { transfer: [result.buffer] });
    },
    openFile(index: number): void {
      pieces = piecesOf(files[index] ?? new Blob());
    },
    readFile(): boolean {
      try {
        own.give(pieces.next().value ?? "");
        return true;
      } catch (error) {
        if (!(error instanceof DOMException)) throw error;
        own.give(error.name);
        return false;
      }
    },
  }));
  instance.give(speech);
  instance.exports.speak();
  instance.give(job);
  instance.exports.work();
}

function textOf(file: Blob): string | null {
  try {
    return [...piecesOf(file)].filter((piece) => typeof piece === "string").join("");
  } catch {
    return null;
  }
}

function fail(): void {
  postMessage(null);
}

addEventListener("message", ({ data }: MessageEvent<Order | Blob[]>) => {
  if (Array.isArray(data)) postMessage(data.map(textOf));
  else work(data).catch(fail);
});
addEventListener("messageerror", fail);
