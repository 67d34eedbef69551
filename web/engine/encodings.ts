// What iconv does for src/core/native/letters.cpp.
import { bytesOf, orNull, textOf } from "./bytes";

/** By build.mjs: the letters of bytes 128 to 255 in each 8-bit encoding, with a zero where there is none. */
declare const UPPER_HALVES: Record<string, string>;

/** Where TextDecoder's name is not iconv's. */
const LABELS: Record<string, string> = { "BIG5-HKSCS": "big5", CP932: "shift_jis", CP949: "euc-kr" };

function byTable(bytes: Uint8Array, upperHalf: string) {
  const units = Uint16Array.from(bytes, (byte) => (byte < 128 ? byte : upperHalf.charCodeAt(byte - 128)));
  return new TextDecoder("utf-16le").decode(units);
}

function fromUtf32(bytes: Uint8Array, littleEndian: boolean) {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let text = "";
  for (let at = 0; at < bytes.length; at += 4) {
    const letter = orNull(() => String.fromCodePoint(view.getUint32(at, littleEndian)));
    if (letter === null || /\p{Surrogate}/u.test(letter)) return `${text}\0`;
    text += letter;
  }
  return text;
}

function byDecoder(bytes: Uint8Array, label: string) {
  const read = (length: number, stream: boolean) =>
    orNull(() =>
      new TextDecoder(label, { fatal: true, ignoreBOM: true }).decode(bytes.subarray(0, length), { stream }),
    );
  const whole = read(bytes.length, false);
  if (whole !== null) return whole;
  // TextDecoder does not say where the fault is.
  let sound = 0;
  for (let step = 2 ** Math.floor(Math.log2(bytes.length)); step >= 1; step /= 2) {
    if (read(sound + step, true) !== null) sound += step;
  }
  return `${read(sound, true)}\0`;
}

function decoded(bytes: Uint8Array, name: string): string {
  if (name === "UTF-16" || name === "UTF-32") {
    const bigEndian = (name === "UTF-16" ? [0xfe, 0xff] : [0, 0, 0xfe, 0xff]).every((byte, at) => bytes[at] === byte);
    return decoded(bytes, name + (bigEndian ? "BE" : "LE")).replace(/^\ufeff/, "");
  }
  if (name.startsWith("UTF-32")) return fromUtf32(bytes, name.endsWith("LE"));
  const upperHalf = UPPER_HALVES[name];
  if (!upperHalf) return byDecoder(bytes, LABELS[name] ?? name);
  const text = byTable(bytes, upperHalf);
  // Vietnamese has bytes for accents alone, which iconv joins to their letters.
  return name === "CP1258" ? text.replace(/.\p{M}/gu, (pair) => pair.normalize("NFC")) : text;
}

/** The text in UTF-8. It ends with a zero at the first fault, if it has one. No text has a zero of its own. */
export function decode(bytes: Uint8Array, name: Uint8Array) {
  const text = decoded(bytes, textOf(name));
  return bytesOf(text.slice(0, text.indexOf("\0") + 1 || undefined));
}
