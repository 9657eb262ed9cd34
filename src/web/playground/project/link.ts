// A whole project in a link's fragment: a line of JSON that lists the files, then their bytes, deflated, in base64url.

import { bytesToString, stringToBytes } from "../../player/bytes.ts";
import { countInWords, MOST_LINK_LETTERS, MOST_LINKED_BYTES, sizeInWords } from "./limits.ts";
import { checkPaths } from "./paths.ts";
import type { Contents } from "./project.ts";

const PREFIX = "#project=";
const DAMAGED = "This link is damaged, or was cut short when it was copied.";
const ADVICE = "Download it instead, and send the file.";

interface Header {
  name: string;
  played?: string;
  sizes: [path: string, size: number][];
}

export function holdsProject(fragment: string): boolean {
  return fragment.startsWith(PREFIX);
}

export async function toFragment({ name, played, files }: Contents): Promise<string> {
  const header: Header = { name, played, sizes: [...files].map(([path, bytes]) => [path, bytes.length]) };
  const whole = new Blob([`${JSON.stringify(header)}\n`, ...[...files.values()].map((bytes) => bytes.slice())]);
  if (whole.size > MOST_LINKED_BYTES) {
    const sizes = `it is ${sizeInWords(whole.size)}, and a link holds at most ${sizeInWords(MOST_LINKED_BYTES)}`;
    throw new Error(`This project is too large for a link: ${sizes}. ${ADVICE}`);
  }
  const deflated = await new Response(whole.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const base64 = btoa(bytesToString(new Uint8Array(deflated)));
  const letters = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  if (letters.length > MOST_LINK_LETTERS) {
    const sizes = `it needs ${countInWords(letters.length, "letter")}, and the most is ${MOST_LINK_LETTERS.toLocaleString("en")}`;
    throw new Error(`This project is too large for a link: ${sizes}. ${ADVICE}`);
  }
  return PREFIX + letters;
}

export async function fromFragment(fragment: string): Promise<Contents> {
  const letters = fragment.slice(PREFIX.length);
  if (letters.length > MOST_LINK_LETTERS) {
    throw new Error(`This link is too long: the most is ${countInWords(MOST_LINK_LETTERS, "letter")}.`);
  }
  const whole = await inflate(letters).catch(() => {
    throw new Error(DAMAGED);
  });
  if (!whole) throw new Error(`This link holds more than the ${sizeInWords(MOST_LINKED_BYTES)} that a link may.`);

  let offset = whole.indexOf("\n".charCodeAt(0)) + 1;
  const header = parseHeader(new TextDecoder().decode(whole.subarray(0, offset)));
  if (!header || header.sizes.reduce((total, [, size]) => total + size, offset) !== whole.length) {
    throw new Error(DAMAGED);
  }
  const files = new Map(header.sizes.map(([path, size]) => [path, whole.slice(offset, (offset += size))]));
  if (files.size < header.sizes.length) throw new Error(DAMAGED);
  checkPaths(new Set(files.keys()));
  return { name: header.name, played: header.played, files };
}

/** Gives `undefined` as soon as the bytes pass the limit. */
async function inflate(letters: string): Promise<Uint8Array | undefined> {
  const binary = atob(letters.replaceAll("-", "+").replaceAll("_", "/"));
  const deflated = new Blob([stringToBytes(binary)]);
  const reader = deflated.stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const whole = new Uint8Array(MOST_LINKED_BYTES);
  let size = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    if (size + chunk.value.length > whole.length) {
      await reader.cancel();
      return undefined;
    }
    whole.set(chunk.value, size);
    size += chunk.value.length;
  }
  return whole.subarray(0, size);
}

function parseHeader(json: string): Header | undefined {
  try {
    const { name, played, sizes } = JSON.parse(json) as Record<string, unknown>;
    const isPlayedValid = played === undefined || typeof played === "string";
    if (typeof name !== "string" || !isPlayedValid || !Array.isArray(sizes) || !sizes.every(isSize)) return undefined;
    return { name, played, sizes };
  } catch {
    return undefined;
  }
}

function isSize(entry: unknown): entry is [string, number] {
  return Array.isArray(entry) && typeof entry[0] === "string" && Number.isInteger(entry[1]) && entry[1] >= 0;
}
