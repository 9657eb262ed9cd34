// Saves each change to a project at once. If another tab changed the project first, this one goes on in a copy.

import { type Database, isRevoked, newToken, type ProjectRecord } from "./database.ts";
import { MOST_NAME_LETTERS } from "./limits.ts";
import type { Project } from "./project.ts";

export type SaveState = "saved" | "saving" | "full" | "refused";

export interface SaveListener {
  stateChanged(saved: SavedProject): void;
  copied(saved: SavedProject): void;
}

const COPY_SUFFIX = " (copy)";

export class SavedProject {
  readonly project: Project;
  id: string;
  /** Stored along with the next change. */
  shown: string | undefined;
  changedAt: number;
  state: SaveState = "saved";

  readonly #database: Database | undefined;
  readonly #listener: SaveListener;
  #owner: string;
  #revision: string;
  /** The paths that no save is under way for, or `undefined` if nothing is waiting. */
  #unsaved: Set<string> | undefined;
  #savesUnderWay = 0;
  #isTakingBack = false;

  /** Without a `record` the project is new, and is saved whole. */
  constructor(project: Project, database: Database | undefined, listener: SaveListener, record?: ProjectRecord) {
    this.project = project;
    this.#database = database;
    this.#listener = listener;
    this.id = record?.id ?? newToken();
    this.shown = record?.shown;
    this.changedAt = record?.savedAt ?? Date.now();
    this.#owner = record?.owner ?? newToken();
    this.#revision = record?.revision ?? newToken();
    project.listen((paths) => {
      this.changedAt = Date.now();
      void this.#save(paths);
    });
    if (!record) void this.#save(project.paths());
  }

  retry(): void {
    void this.#save([]);
  }

  async #save(changed: Iterable<string>): Promise<void> {
    const paths = this.#keepUnsaved(changed);
    if (!this.#database) {
      this.#enter("refused");
      return;
    }
    if (this.state === "saved") this.#enter("saving");
    if (this.#isTakingBack) return;

    const { id, shown, project } = this;
    const [owner, revision] = [this.#owner, newToken()];
    const record = { id, name: project.name, played: project.played, shown, savedAt: this.changedAt, revision, owner };
    this.#unsaved = undefined;
    this.#savesUnderWay++;
    try {
      await this.#database.save(record, new Map([...paths].map((path) => [path, project.read(path)])));
      this.#revision = revision;
    } catch (error) {
      this.#keepUnsaved(paths);
      if (isRevoked(error)) void this.#takeBack(this.#database, owner);
      else this.#fail(error);
      return;
    } finally {
      this.#savesUnderWay--;
    }
    this.#afterSuccess();
  }

  /** Gives all the paths that are now waiting. */
  #keepUnsaved(paths: Iterable<string>): Set<string> {
    return (this.#unsaved = new Set([...(this.#unsaved ?? []), ...paths]));
  }

  /** What an earlier save failed to store may fit now. */
  #afterSuccess(): void {
    if (this.#savesUnderWay > 0) return;
    if (this.#unsaved) this.retry();
    else this.#enter("saved");
  }

  /** Another tab has opened the project. That is only a conflict if it has changed it too. */
  async #takeBack(database: Database, revokedOwner: string): Promise<void> {
    if (this.#isTakingBack) return;
    if (revokedOwner !== this.#owner) return this.#save([]);
    this.#isTakingBack = true;
    try {
      const owner = await database.takeOver(this.id, this.#revision);
      this.#owner = owner ?? newToken();
      if (!owner) this.#becomeCopy();
    } catch (error) {
      this.#fail(error);
      return;
    } finally {
      this.#isTakingBack = false;
    }
    await this.#save([]);
  }

  #becomeCopy(): void {
    this.id = newToken();
    this.project.name = this.project.name.slice(0, MOST_NAME_LETTERS - COPY_SUFFIX.length) + COPY_SUFFIX;
    this.#keepUnsaved(this.project.paths());
    this.#listener.copied(this);
  }

  #fail(error: unknown): void {
    this.#enter(error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "refused");
  }

  #enter(state: SaveState): void {
    if (state === this.state) return;
    this.state = state;
    this.#listener.stateChanged(this);
  }
}
