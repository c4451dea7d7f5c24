// build.js fills this in.

declare module "hanoi:worker" {
  /** engine/worker.ts, bundled as a classic script. */
  const source: string;
  export default source;
}
