// Does one job, in an instance of its own.

import { Instance } from "./instance";
import { decoderFor } from "./text";
import type { Order } from "./workers";

// Only Workers have it, and the page's types are those of a window.
declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

const bytesAtOnce = 1 << 20;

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
        const next = file.slice(read, (read += bytesAtOnce));
        const bytes = new Uint8Array(new FileReaderSync().readAsArrayBuffer(next));
        decoder ??= decoderFor(bytes);
        own.give(decoder.decode(bytes, { stream: read < file.size }));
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
