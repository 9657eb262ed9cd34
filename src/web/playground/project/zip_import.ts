// Opens a zip as a project.

import type { Commands } from "../program/commands.ts";
import { MOST_PROJECT_BYTES, sizeInWords } from "./limits.ts";
import { fromDiskPath, withoutEnding } from "./paths.ts";
import type { Contents } from "./project.ts";

export async function unpackZip(commands: Commands, zip: File): Promise<Contents> {
  if (zip.size > MOST_PROJECT_BYTES) throw new Error(`A zip can be at most ${sizeInWords(MOST_PROJECT_BYTES)}.`);
  const path = `/dropped/${zip.name}`;
  const files = new Map([[path, new Uint8Array(await zip.arrayBuffer())]]);
  const { written, printed } = await commands.run(["unpack", path, "/project"], files);
  return { name: withoutEnding(zip.name), played: fromDiskPath(printed.trim()) || undefined, files: written };
}
