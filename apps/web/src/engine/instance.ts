// One running copy of the WebAssembly program. platform/web/wasm is the other side.

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  reserve(size: number): number;
  handle(): void;
  handleStudy(): void;
  speak(): void;
  restart(): void;
  exportData(): void;
  mostImportedBytes(): number;
  importData(): number;
  clearData(): void;
  clearedElsewhere(): void;
  finishJob(kind: number): void;
  failJob(kind: number): void;
  work(): void;
}

/** Functions that the program imports. */
export type Host = Record<string, (...values: number[]) => unknown>;

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

function absent(): never {
  throw new Error("The page and its Workers each have only their own imports.");
}

export class Instance {
  exports!: Exports;

  static async of(module: WebAssembly.Module, hostFor: (instance: Instance) => Host): Promise<Instance> {
    const instance = new Instance();
    const host = hostFor(instance);
    for (const { name } of WebAssembly.Module.imports(module)) host[name] ??= absent;
    const { exports } = await WebAssembly.instantiate(module, { host });
    instance.exports = exports as unknown as Exports;
    instance.exports._initialize();
    return instance;
  }

  /** A view of the program's memory, valid until the program goes on. */
  bytes(address: number, size: number): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.exports.memory.buffer, address, size);
  }

  text(address: number, size: number): string {
    return decoder.decode(this.bytes(address, size));
  }

  /** Leaves bytes for the next exported function, or for the caller of an imported one. */
  give(content: string | Uint8Array): void {
    const bytes = typeof content === "string" ? encoder.encode(content) : content;
    this.bytes(this.exports.reserve(bytes.length), bytes.length).set(bytes);
  }
}
