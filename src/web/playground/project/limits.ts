// The playground's limits. docs/playground.md lists them.

const MIB = 1024 * 1024;

export const MOST_FILES = 2000;
const MOST_FILE_BYTES = 16 * MIB;
export const MOST_PROJECT_BYTES = 64 * MIB;
export const MOST_PATH_LETTERS = 200;
export const MOST_NAME_LETTERS = 60;
/** Each key that is typed encodes and stores the whole file. */
export const MOST_TEXT_BYTES = 2 * MIB;
export const MOST_LINK_LETTERS = 32_000;
/** What a link may hold once it is inflated. */
export const MOST_LINKED_BYTES = MIB;

export function sizeInWords(bytes: number): string {
  if (bytes < 1024) return `${bytes} bytes`;
  const [unit, name] = bytes < MIB ? [1024, "KiB"] : [MIB, "MiB"];
  return `${Math.ceil((bytes / unit) * 10) / 10} ${name}`;
}

export function countInWords(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** Throws unless a project could hold files of these sizes. */
export function checkSizes(sizes: ReadonlyMap<string, number>): void {
  if (sizes.size > MOST_FILES) throw new Error(`A project can hold at most ${countInWords(MOST_FILES, "file")}.`);
  let total = 0;
  for (const [path, size] of sizes) {
    if (size > MOST_FILE_BYTES) {
      throw new Error(`${path} is ${sizeInWords(size)}, and a file can be at most ${sizeInWords(MOST_FILE_BYTES)}.`);
    }
    total += size;
  }
  if (total > MOST_PROJECT_BYTES) throw new Error(`A project can hold at most ${sizeInWords(MOST_PROJECT_BYTES)}.`);
}
