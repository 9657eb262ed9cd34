// A project's files: the one copy that the text editor, the game and the language server all follow.

import { MemoryDisk, PROJECT_FOLDER } from "../../common/disk.ts";
import { checkSizes, MOST_NAME_LETTERS } from "./limits.ts";
import { checkPaths, fromDiskPath, toDiskPath } from "./paths.ts";

export type Files = ReadonlyMap<string, Uint8Array>;
/** New contents by path. `undefined` removes a file. */
export type FileChanges = ReadonlyMap<string, Uint8Array | undefined>;

export interface Contents {
  name: string;
  /** The file that the game runs. */
  played: string | undefined;
  files: Files;
}

/** Hears which files have changed. A change of name or of the played file alone has no paths. */
type Listener = (paths: ReadonlySet<string>) => void;

const EXPORTED_CONTENT = /^.*?\/dark-streets-content(?=\/)/;

export class Project {
  readonly disk = new MemoryDisk();
  readonly #listeners = new Set<Listener>();
  #name = "";
  #played: string | undefined;
  #unannounced: Set<string> | undefined;

  constructor({ name, played, files }: Contents) {
    this.#write(files);
    this.#name = tidyName(name);
    this.#played = played;
  }

  get name(): string {
    return this.#name;
  }

  set name(name: string) {
    this.#name = tidyName(name);
    this.#announce([]);
  }

  get played(): string | undefined {
    return this.#played !== undefined && this.has(this.#played) ? this.#played : undefined;
  }

  set played(path: string | undefined) {
    this.#played = path;
    this.#announce([]);
  }

  /** Where the project's own versions of built-in files are: in a copy of the shipped game, or an export of one. */
  get contentFolder(): string | undefined {
    const exported = this.disk
      .paths()
      .map((path) => EXPORTED_CONTENT.exec(path)?.[0])
      .find(Boolean);
    return exported ?? (this.has("levels/game.ron") && this.has("assets/library.ron") ? PROJECT_FOLDER : undefined);
  }

  get contentFlags(): string[] {
    return this.contentFolder === undefined ? [] : ["--content", this.contentFolder];
  }

  paths(): string[] {
    return this.disk.paths().map(fromDiskPath);
  }

  has(path: string): boolean {
    return this.read(path) !== undefined;
  }

  read(path: string): Uint8Array | undefined {
    return this.disk.read(toDiskPath(path));
  }

  files(): Map<string, Uint8Array> {
    const files = new Map<string, Uint8Array>();
    for (const path of this.paths()) {
      const bytes = this.read(path);
      if (bytes) files.set(path, bytes);
    }
    return files;
  }

  /** Makes all of the changes, or throws and makes none. */
  change(changes: FileChanges): void {
    this.#write(changes);
    this.#announce(changes.keys());
  }

  /** Gives a function that stops the listening. */
  listen(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  #write(changes: FileChanges): void {
    const sizes = new Map([...this.files()].map(([path, bytes]) => [path, bytes.length]));
    const addsFiles = [...changes.keys()].some((path) => !sizes.has(path));
    for (const [path, bytes] of changes) {
      if (bytes) sizes.set(path, bytes.length);
      else sizes.delete(path);
    }
    checkSizes(sizes);
    if (addsFiles) checkPaths(new Set(sizes.keys()));
    for (const [path, bytes] of changes) {
      if (bytes) this.disk.write(toDiskPath(path), bytes);
      else this.disk.remove(toDiskPath(path));
    }
  }

  /** Listeners run afterwards, so never inside a call from the game, and once for a burst of changes. */
  #announce(paths: Iterable<string>): void {
    if (!this.#unannounced) {
      const burst = (this.#unannounced = new Set());
      queueMicrotask(() => {
        this.#unannounced = undefined;
        for (const listener of [...this.#listeners]) listener(burst);
      });
    }
    for (const path of paths) this.#unannounced.add(path);
  }
}

function tidyName(name: string): string {
  return name.replace(/\s+/g, " ").trim().slice(0, MOST_NAME_LETTERS) || "Untitled";
}
