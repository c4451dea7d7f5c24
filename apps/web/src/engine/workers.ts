/** What a Worker is posted. It posts back the bytes of the result, or null. */
export interface Order {
  module: WebAssembly.Module;
  job: Uint8Array<ArrayBuffer>;
  files: Blob[];
  speech: Uint8Array;
}

let script: string | undefined;

/** From file://, only a classic Worker from a Blob starts. */
function newWorker(): Worker {
  script ??= URL.createObjectURL(
    new Blob([document.getElementById("worker")?.textContent ?? ""], { type: "text/javascript" }),
  );
  return new Worker(script);
}

/** Null for one that cannot be read. Only a Worker's script knows the encodings. */
export function decode(files: Blob[]): Promise<(string | null)[]> {
  const worker = newWorker();
  worker.postMessage(files);
  return new Promise<(string | null)[]>((resolve) => {
    worker.onmessage = ({ data }: MessageEvent<(string | null)[]>): void => {
      resolve(data);
    };
    worker.onerror = (): void => {
      resolve([]);
    };
  }).finally(() => {
    worker.terminate();
  });
}

/** One Worker for each kind of job. It ends with its job, which frees its memory. */
export class Workers {
  private readonly running = new Map<number, Worker | null>();

  constructor(private readonly done: (kind: number, result: Uint8Array | null) => void) {}

  start(kind: number, order: Order): void {
    let worker: Worker | null = null;
    const finish = (result: Uint8Array | null): void => {
      if (this.running.get(kind) !== worker) return;
      this.end(kind);
      this.done(kind, result);
    };
    const fail = (): void => {
      finish(null);
    };
    try {
      worker = newWorker();
      worker.onmessage = ({ data }: MessageEvent<Uint8Array | null>): void => {
        finish(data);
      };
      worker.onerror = worker.onmessageerror = fail;
      worker.postMessage(order, [order.job.buffer]);
    } catch {
      setTimeout(fail);
    }
    this.running.set(kind, worker);
  }

  end(kind: number): void {
    this.running.get(kind)?.terminate();
    this.running.delete(kind);
  }

  endAll(): void {
    for (const kind of this.running.keys()) this.end(kind);
  }
}
