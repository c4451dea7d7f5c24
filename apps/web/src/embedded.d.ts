// build.js fills these in.

declare module "hanoi:wasm" {
  /** The WebAssembly module, compressed with gzip. */
  const base64: string;
  export default base64;
}

declare module "hanoi:worker" {
  /** engine/worker.ts, bundled as a classic script. */
  const source: string;
  export default source;
}
