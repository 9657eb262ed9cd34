// A project as one file.

import { zipSync } from "fflate";
import type { Commands } from "../program/commands.ts";
import { fetchBesidePage } from "../program/module.ts";
import { toArgument } from "./paths.ts";
import type { Project } from "./project.ts";

/** Names the file that a zip opens on. */
const MANIFEST = "dark-streets.json";
const PLAYER = "/export/player.html";

export interface Download {
  name: string;
  bytes: Uint8Array;
  leftOut: string[];
}

export async function exportGame(project: Project, commands: Commands, ending: "html" | "zip"): Promise<Download> {
  const { played } = project;
  if (played === undefined) throw new Error("Choose a file to play first.");
  const name = downloadName(project, `.${ending}`);
  const [files, output] = [project.files(), `/export/out/${name}`];
  const commandLine = [...project.contentFlags, "export", toArgument(played), output];
  if (ending === "html") {
    files.set(PLAYER, new Uint8Array(await (await fetchBesidePage("player.html")).arrayBuffer()));
    commandLine.push("--player", PLAYER);
  }
  const { written, read } = await commands.run(commandLine, files).catch((error: unknown) => {
    throw new Error(`This cannot be exported yet, but "Every file" can be downloaded.\n\n${(error as Error).message}`);
  });
  const bytes = written.get(output);
  if (!bytes) throw new Error("The export wrote nothing.");
  return { name, bytes, leftOut: project.paths().filter((path) => !read.has(path)) };
}

/** Needs nothing of the program, so it works even if that has failed to load. */
export function zipEveryFile(project: Project): Download {
  const files = project.files();
  if (project.played !== undefined && !files.has(MANIFEST)) {
    files.set(MANIFEST, new TextEncoder().encode(JSON.stringify({ version: 1, file: project.played })));
  }
  const bytes = zipSync(Object.fromEntries(files));
  return { name: downloadName(project, "-files.zip"), bytes, leftOut: [] };
}

function downloadName({ name }: Project, suffix: string): string {
  return (
    (name
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-") ?? "game") + suffix
  );
}
