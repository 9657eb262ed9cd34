// Files that are dropped together lose their folders, but a Tiled map names its tilesets and pictures by path.

import { ending, fileName, folderOf } from "./paths.ts";
import type { Files } from "./project.ts";
import { decodeText } from "./text_file.ts";

/** Moves each file to where the map that came with it looks for it. */
export function arrangeForTiled(files: Files): Files {
  if ([...files.keys()].some((path) => path.includes("/"))) return files;
  // A map that names `../tiles/a.tsx` needs a folder of its own.
  const places = placesFrom("", files) ?? placesFrom("maps/", files);
  return new Map([...files].map(([name, bytes]) => [places?.get(name) ?? name, bytes]));
}

/** Each file's path by its name, or `undefined` if one would be outside the project. */
function placesFrom(mapFolder: string, files: Files): Map<string, string> | undefined {
  const maps = [...files.keys()].filter((name) => ending(name) === "tmx");
  const places = new Map(maps.map((name) => [name, mapFolder + name]));
  for (const [name, path] of places) {
    const bytes = files.get(name);
    if (!bytes || ending(name) === "png") continue;
    for (const [, written = ""] of decodeText(bytes).text.matchAll(/\b(?:source|template)="([^":]+)"/g)) {
      const source = written.replaceAll("\\", "/").replaceAll("&amp;", "&");
      if (source.startsWith("/") || !files.has(fileName(source)) || places.has(fileName(source))) continue;
      const place = normalise(folderOf(path) + source);
      if (place === undefined) return undefined;
      places.set(fileName(source), place);
    }
  }
  return places;
}

function normalise(path: string): string | undefined {
  const parts: string[] = [];
  for (const part of path.split("/")) {
    if (part === ".." && parts.pop() === undefined) return undefined;
    if (!["", ".", ".."].includes(part)) parts.push(part);
  }
  return parts.join("/");
}
