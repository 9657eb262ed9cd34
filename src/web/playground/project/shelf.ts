// All of the visitor's projects: those in the browser's storage, and those that only this tab holds.

import { Database } from "./database.ts";
import { type Contents, Project } from "./project.ts";
import { SavedProject, type SaveListener } from "./saved_project.ts";

export interface ProjectSummary {
  id: string;
  name: string;
  changedAt: number;
}

const RETRY_MS = 3000;

export class Shelf {
  readonly #database: Database | undefined;
  readonly #listener: SaveListener;
  /** Kept so that opening another project loses nothing when storage is full or refused. */
  readonly #unsaved = new Set<SavedProject>();

  private constructor(database: Database | undefined, listener: SaveListener) {
    this.#database = database;
    this.#listener = {
      copied: (saved) => listener.copied(saved),
      stateChanged: (saved) => {
        if (saved.state === "saved") this.#unsaved.delete(saved);
        else this.#unsaved.add(saved);
        listener.stateChanged(saved);
      },
    };
    // Nothing tells a page that room has been made.
    setInterval(() => {
      for (const saved of this.#unsaved) if (saved.state === "full") saved.retry();
    }, RETRY_MS);
  }

  static async open(listener: SaveListener): Promise<Shelf> {
    return new Shelf(await Database.open().catch(() => undefined), listener);
  }

  get hasUnsavedWork(): boolean {
    return this.#unsaved.size > 0;
  }

  /** The most recently changed comes first. */
  async list(): Promise<ProjectSummary[]> {
    const summaries = new Map<string, ProjectSummary>();
    const records = (await this.#database?.list().catch(() => undefined)) ?? [];
    for (const { id, name, savedAt } of records) summaries.set(id, { id, name, changedAt: savedAt });
    for (const { id, project, changedAt } of this.#unsaved) summaries.set(id, { id, name: project.name, changedAt });
    return [...summaries.values()].sort((one, other) => other.changedAt - one.changedAt);
  }

  async load(id: string): Promise<SavedProject | undefined> {
    const unsaved = [...this.#unsaved].find((saved) => saved.id === id);
    if (unsaved || !this.#database) return unsaved;
    const stored = await this.#database.load(id);
    if (!stored) return undefined;
    const { record, files } = stored;
    // If this fails, the first save must find itself revoked, and try again.
    const owner = (await this.#database.takeOver(id, record.revision).catch(() => undefined)) ?? Database.NO_OWNER;
    const project = new Project({ name: record.name, played: record.played, files });
    return new SavedProject(project, this.#database, this.#listener, { ...record, owner });
  }

  /** Adds a project, under a name that no other has. */
  async create(contents: Contents): Promise<SavedProject> {
    const taken = new Set((await this.list()).map(({ name }) => name));
    let name = contents.name;
    for (let number = 2; taken.has(name); number++) name = `${contents.name} ${number}`;
    return new SavedProject(new Project({ ...contents, name }), this.#database, this.#listener);
  }

  async delete(id: string): Promise<void> {
    await this.#database?.delete(id);
    for (const saved of this.#unsaved) if (saved.id === id) this.#unsaved.delete(saved);
  }
}
