// A file's bytes become text here, because the engine takes only UTF-8.
import { analyse } from "chardet";
import { isUTF16BE, isUTF16LE } from "encoding-japanese/src/encoding-detect.js";

/** Those that the native program knows, of whose detector chardet is a port. */
const encodings = ["UTF-8", "Shift_JIS", "EUC-JP", "EUC-KR", "GB18030", "Big5", "windows-1251", "KOI8-R"];

/** For a file that begins so. */
export function decoderFor(head: Uint8Array): TextDecoder {
  if (isUTF16LE(head.subarray(0, 4))) return new TextDecoder("UTF-16LE");
  if (isUTF16BE(head.subarray(0, 4))) return new TextDecoder("UTF-16BE");
  try {
    new TextDecoder("UTF-8", { fatal: true }).decode(head, { stream: true });
    return new TextDecoder("UTF-8");
  } catch {
    const [best] = analyse(head.subarray(0, 8000));
    const isKnown = best && best.confidence >= 30 && encodings.includes(best.name);
    return new TextDecoder(isKnown ? best.name : "windows-1252");
  }
}
