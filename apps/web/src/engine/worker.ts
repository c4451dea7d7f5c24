// Does one job, in an instance of its own.

import { Instance } from "./instance";
import { decoderFor } from "./text";
import type { Order } from "./workers";

// Only Workers have it, and the page's types are those of a window.
declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

const bytesAtOnce = 1 << 20;

function bytesOf(blob: Blob): Uint8Array<ArrayBuffer> {
  return new Uint8Array(new FileReaderSync().readAsArrayBuffer(blob));
}

async function work({ module, job, files }: Order): Promise<void> {
  let file = new Blob();
  let read = 0;
  let decoder: TextDecoder | undefined;
  const instance = await Instance.of(module, (own) => ({
    answer(address: number, size: number): void {
      const result = own.bytes(address, size).slice();
      postMessage(result, { transfer: [result.buffer] });
    },
    openFile(index: number): void {
      [file, read, decoder] = [files[index] ?? new Blob(), 0, undefined];
    },
    readFile(): boolean {
      try {
        if (decoder) {
          const bytes = bytesOf(file.slice(read, (read += bytesAtOnce)));
          own.give(decoder.decode(bytes, { stream: read < file.size }));
        } else {
          const head = bytesOf(file.slice(0, bytesAtOnce));
          decoder = decoderFor(head);
          own.give(head);
        }
        return true;
      } catch (error) {
        if (!(error instanceof DOMException)) throw error;
        own.give(error.name);
        return false;
      }
    },
  }));
  instance.give(job);
  instance.exports.work();
}

function fail(): void {
  postMessage(null);
}

addEventListener("message", ({ data }: MessageEvent<Order>) => {
  work(data).catch(fail);
});
addEventListener("messageerror", fail);
