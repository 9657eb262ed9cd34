// Keeps /storage/, where the game has its save and settings, in `localStorage`.

import { type Disk, MemoryDisk } from "../../common/disk.ts";
import { bytesToString, stringToBytes } from "../bytes.ts";
import { changeTabState, readTabState } from "./tab_state.ts";

const STORAGE_FOLDER = "/storage";
const REFUSED = "This browser does not let the game save here. Your progress lasts until you leave this page.";
const FULL = "This browser's storage is full, so the game cannot save. Your progress lasts until you leave this page.";

/** A write never fails. What the browser will not store stays with the tab, and is offered again at the next write. */
export class BrowserStorage extends MemoryDisk {
  readonly #identity: string;
  /** Games share one origin on itch.io, and all files on disk do in Chromium. */
  readonly #keyPrefix: string;
  readonly #unsaved: Map<string, string | null>;
  #warn: ((text: string) => void) | undefined;

  /** Calls `warn` at most once. */
  constructor(identity: string, warn: (text: string) => void) {
    super();
    this.#identity = identity;
    this.#keyPrefix = `dark-streets:${encodeURIComponent(identity)}:`;
    this.#unsaved = new Map(Object.entries(readTabState(identity).unsaved));
    this.#warn = warn;
    try {
      for (const key of Object.keys(localStorage)) this.#takeItem(key, localStorage.getItem(key));
    } catch (error) {
      this.#report(error);
    }
    for (const [path, text] of this.#unsaved) this.#remember(path, text);
    // Another tab may be playing the same game.
    addEventListener("storage", ({ key, newValue }) => this.#takeItem(key ?? "", newValue));
  }

  override write(path: string, bytes: Uint8Array): void {
    super.write(path, bytes);
    this.#store(path, bytesToString(bytes));
  }

  override remove(path: string): void {
    super.remove(path);
    this.#store(path, null);
  }

  #takeItem(key: string, text: string | null): void {
    const path = key.slice(this.#keyPrefix.length);
    if (key.startsWith(this.#keyPrefix) && !this.#unsaved.has(path)) this.#remember(path, text);
  }

  #remember(path: string, text: string | null): void {
    if (text === null) super.remove(path);
    else super.write(path, stringToBytes(text));
  }

  #store(changedPath: string, changedText: string | null): void {
    const hadUnsaved = this.#unsaved.size > 0;
    this.#unsaved.set(changedPath, changedText);
    try {
      // In order, and no further than the first failure: a file is removed only once its copy is stored.
      for (const [path, text] of this.#unsaved) {
        if (text === null) localStorage.removeItem(this.#keyPrefix + path);
        else localStorage.setItem(this.#keyPrefix + path, text);
        this.#unsaved.delete(path);
      }
    } catch (error) {
      this.#report(error);
    }
    if (hadUnsaved || this.#unsaved.size > 0) {
      changeTabState(this.#identity, { unsaved: Object.fromEntries(this.#unsaved) });
    }
  }

  #report(error: unknown): void {
    this.#warn?.(error instanceof DOMException && error.name === "QuotaExceededError" ? FULL : REFUSED);
    this.#warn = undefined;
  }
}

/** A disk whose /storage/ is on `storage`, and all else on `rest`. */
export function mountStorage(rest: Disk, storage: Disk): Disk {
  const diskOf = (path: string) => (`${path}/`.startsWith(`${STORAGE_FOLDER}/`) ? storage : rest);
  return {
    stamp: (path) => diskOf(path).stamp(path),
    read: (path) => diskOf(path).read(path),
    list: (folder) => diskOf(folder).list(folder),
    write: (path, bytes) => diskOf(path).write(path, bytes),
    remove: (path) => diskOf(path).remove(path),
  };
}
