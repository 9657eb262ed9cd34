// Turns a file's bytes into text with `\n` line ends, and back into the file's own encoding and line ends.

import { ending } from "./paths.ts";

export interface TextFormat {
  encoding: "utf-8" | "utf-16le" | "utf-16be";
  hasByteOrderMark: boolean;
  lineEnd: string;
}

export function isText(path: string): boolean {
  return ["ron", "tmx", "tsx", "tx", "p8", "txt", "md"].includes(ending(path));
}

export function decodeText(bytes: Uint8Array): { text: string; format: TextFormat } {
  const opensWith = (...mark: number[]) => mark.every((byte, index) => bytes[index] === byte);
  const encoding = opensWith(0xff, 0xfe) ? "utf-16le" : opensWith(0xfe, 0xff) ? "utf-16be" : "utf-8";
  const hasByteOrderMark = encoding !== "utf-8" || opensWith(0xef, 0xbb, 0xbf);
  let text = new TextDecoder(encoding).decode(bytes);
  if (!hasByteOrderMark && isInOlderEncoding(text)) text = new TextDecoder("windows-1252").decode(bytes);
  const lineEnd = /\r\n?|\n/.exec(text)?.[0] ?? "\n";
  return { text: text.replace(/\r\n?/g, "\n"), format: { encoding, hasByteOrderMark, lineEnd } };
}

export function encodeText(text: string, { encoding, hasByteOrderMark, lineEnd }: TextFormat): Uint8Array {
  const whole = (hasByteOrderMark ? "\ufeff" : "") + text.replaceAll("\n", lineEnd);
  if (encoding === "utf-8") return new TextEncoder().encode(whole);
  const units = new DataView(new ArrayBuffer(2 * whole.length));
  for (let index = 0; index < whole.length; index++) {
    units.setUint16(2 * index, whole.charCodeAt(index), encoding === "utf-16le");
  }
  return new Uint8Array(units.buffer);
}

/** If nothing beyond ASCII was valid UTF-8, an edit would otherwise store each accented letter as U+FFFD. */
function isInOlderEncoding(asUtf8: string): boolean {
  return asUtf8.includes("\ufffd") && !/[\u0080-\ufffc]/.test(asUtf8);
}

/** Whether `play` takes the file. A RON file with no kind yet may be halfway through an edit. */
export function isPlayable(path: string, bytes: Uint8Array): boolean {
  if (ending(path) !== "ron") return ["vox", "tmx"].includes(ending(path));
  return !["Library", "Replay", "Save", "Journal", "Settings"].includes(kindOf(bytes) ?? "");
}

/** The name that a RON file opens with, such as `Level`. */
function kindOf(bytes: Uint8Array): string | undefined {
  return /^\s*([A-Z]\w*)\s*\(/.exec(decodeText(bytes).text.replace(/\/\/.*|^#!.*/gm, ""))?.[1];
}
