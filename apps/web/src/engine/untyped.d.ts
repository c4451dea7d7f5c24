// The package has types only for its whole, which is mostly tables that a browser has already.
declare module "encoding-japanese/src/encoding-detect.js" {
  export function isUTF16LE(bytes: Uint8Array): boolean;
  export function isUTF16BE(bytes: Uint8Array): boolean;
}
