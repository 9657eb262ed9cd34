// Bytes as text for a <script> element: seven ASCII characters for six bytes, where base64 takes eight.

const GROUP_BYTES = 6;
const GROUP_CHARACTERS = 7;
/** What HTML, or a tool that tidies line ends and spaces, might change; and `%`, which marks the page's holes. */
const UNSAFE = "\0\t\n\v\f\r\x1a\x1b\x7f <%";
/** 116 codes, the fewest for which seven digits hold 48 bits. */
const DIGITS = Array.from({ length: 128 }, (_, code) => code).filter(
  (code) => !UNSAFE.includes(String.fromCharCode(code)),
);
const VALUES = Uint8Array.from({ length: 128 }, (_, code) => DIGITS.indexOf(code));

/** A last group of fewer bytes has one character more than it has bytes. */
export function encodeDenseText(bytes: Uint8Array): string {
  const codes = new Uint8Array(bytes.length + Math.ceil(bytes.length / GROUP_BYTES));
  for (let from = 0, to = 0; from < bytes.length; from += GROUP_BYTES, to += GROUP_CHARACTERS) {
    const group = bytes.subarray(from, from + GROUP_BYTES);
    let value = group.reduce((sum, byte) => sum * 256 + byte, 0);
    for (let place = group.length; place >= 0; place--) {
      codes[to + place] = DIGITS[value % DIGITS.length] ?? 0;
      value = Math.floor(value / DIGITS.length);
    }
  }
  return new TextDecoder().decode(codes);
}

export function decodeDenseText(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length - Math.ceil(text.length / GROUP_CHARACTERS));
  for (let from = 0, to = 0; from < text.length; from += GROUP_CHARACTERS, to += GROUP_BYTES) {
    const length = Math.min(GROUP_CHARACTERS, text.length - from);
    let value = 0;
    for (let place = 0; place < length; place++) {
      value = value * DIGITS.length + (VALUES[text.charCodeAt(from + place)] ?? 0);
    }
    for (let place = length - 2; place >= 0; place--) {
      // The array keeps the low eight bits.
      bytes[to + place] = value;
      value = Math.floor(value / 256);
    }
  }
  return bytes;
}
