// The project, as the running game sees it.

import type { Disk } from "../../common/disk.ts";
import { fromDiskPath } from "../project/paths.ts";
import type { Project } from "../project/project.ts";

const PAUSE_IN_TYPING_MS = 300;

/** Only a file's stamp waits for a pause in typing. Its bytes are always the latest, so F8 never undoes a keystroke. */
export class GameDisk implements Disk {
  readonly #project: Project;
  readonly #lastStamps = new Map<string, number | undefined>();
  #typedAt = -Infinity;

  constructor(project: Project) {
    this.#project = project;
  }

  noteTyping(): void {
    this.#typedAt = performance.now();
  }

  stamp(path: string): number | undefined {
    const isTyping = performance.now() - this.#typedAt < PAUSE_IN_TYPING_MS;
    if (!isTyping || !this.#lastStamps.has(path)) this.#lastStamps.set(path, this.#project.disk.stamp(path));
    return this.#lastStamps.get(path);
  }

  read(path: string): Uint8Array | undefined {
    return this.#project.disk.read(path);
  }

  list(folder: string): string[] {
    return this.#project.disk.list(folder);
  }

  /** The copy belongs to the page, and so does not keep an old frame's memory alive. */
  write(path: string, bytes: Uint8Array): void {
    this.#change(path, new Uint8Array(bytes));
  }

  remove(path: string): void {
    this.#change(path, undefined);
  }

  #change(path: string, bytes: Uint8Array | undefined): void {
    this.#project.change(new Map([[fromDiskPath(path), bytes]]));
    this.#lastStamps.delete(path);
  }
}
