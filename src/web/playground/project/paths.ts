// A file of the project has a relative path, such as `levels/town.ron`. Any other has an absolute one.

import { PROJECT_FOLDER } from "../../common/disk.ts";
import { MOST_PATH_LETTERS } from "./limits.ts";

const PREFIX = `${PROJECT_FOLDER}/`;

export function isInProject(path: string): boolean {
  return !path.startsWith("/");
}

export function toDiskPath(path: string): string {
  return isInProject(path) ? PREFIX + path : path;
}

export function fromDiskPath(path: string): string {
  return path.startsWith(PREFIX) ? path.slice(PREFIX.length) : path;
}

export function toUri(path: string): string {
  return `file://${toDiskPath(path).split("/").map(encodeURIComponent).join("/")}`;
}

export function fromUri(uri: string): string {
  return fromDiskPath(decodeURIComponent(uri.replace(/^file:\/\//, "")));
}

/** The path, spelled so that a command cannot take it for a flag. */
export function toArgument(path: string): string {
  return path.startsWith("-") ? `./${path}` : path;
}

export function fileName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** With its last `/`, or empty at the top. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

/** In lower case, without its dot. */
export function ending(path: string): string {
  return /\.([^./]+)$/.exec(path)?.[1]?.toLowerCase() ?? "";
}

export function withoutEnding(path: string): string {
  return path.replace(/\.[^./]+$/, "");
}

/** Throws unless the paths could all be in one folder or zip. */
export function checkPaths(paths: ReadonlySet<string>): void {
  for (const path of paths) {
    if (path.length > MOST_PATH_LETTERS) throw new Error(`A path can have at most ${MOST_PATH_LETTERS} letters.`);
    if (/[\\:\p{Cc}\p{Cs}]/u.test(path) || path.split("/").some((part) => ["", ".", ".."].includes(part))) {
      throw new Error(`"${path}" is not a path inside the project. Write it like town.ron or models/car.ron.`);
    }
    for (let end = path.indexOf("/"); end > 0; end = path.indexOf("/", end + 1)) {
      if (paths.has(path.slice(0, end))) throw new Error(`${path.slice(0, end)} cannot be both a file and a folder.`);
    }
  }
}
