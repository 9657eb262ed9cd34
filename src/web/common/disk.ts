// The files that the program sees. Paths are absolute and normalised, and there are no empty folders.

/** The program's working folder. */
export const PROJECT_FOLDER = "/project";

export interface Disk {
  /** A number that changes whenever the file does. The game polls it every frame, to reload. */
  stamp(path: string): number | undefined;
  read(path: string): Uint8Array | undefined;
  /** The names of the files and folders directly in a folder. */
  list(folder: string): string[];
  /** May throw an Error, whose message the program shows. */
  write(path: string, bytes: Uint8Array): void;
  remove(path: string): void;
}

export class MemoryDisk implements Disk {
  readonly #files = new Map<string, { bytes: Uint8Array; stamp: number }>();
  #writes = 0;

  stamp(path: string): number | undefined {
    return this.#files.get(path)?.stamp;
  }

  read(path: string): Uint8Array | undefined {
    return this.#files.get(path)?.bytes;
  }

  list(folder: string): string[] {
    const start = withSlash(folder).length;
    return [...new Set(this.paths(folder).map((path) => path.slice(start).replace(/\/.*/s, "")))];
  }

  write(path: string, bytes: Uint8Array): void {
    this.#files.set(path, { bytes, stamp: ++this.#writes });
  }

  remove(path: string): void {
    this.#files.delete(path);
  }

  /** The path of every file under a folder, at any depth, in order. */
  paths(folder = "/"): string[] {
    const prefix = withSlash(folder);
    return [...this.#files.keys()].filter((path) => path.startsWith(prefix)).sort();
  }
}

function withSlash(folder: string): string {
  return folder.endsWith("/") ? folder : `${folder}/`;
}
