// Which project is open. Whatever comes from outside, as a link or a zip, opens as a new one.

import type { GamePane } from "./game/game_pane.ts";
import { addFiles } from "./file_actions.ts";
import { Commands } from "./program/commands.ts";
import { fromFragment, holdsProject } from "./project/link.ts";
import { ending } from "./project/paths.ts";
import type { SavedProject } from "./project/saved_project.ts";
import type { Shelf } from "./project/shelf.ts";
import { type Starter, starterProject, STREET } from "./project/starters.ts";
import { unpackZip } from "./project/zip_import.ts";
import { type Offered, readOffered } from "./ui/dropping.ts";
import { complain, inform } from "./ui/notices.ts";
import { showSaveState } from "./ui/save_state.ts";
import { Workspace } from "./workspace.ts";

export class Playground {
  readonly shelf: Shelf;
  readonly commands: Commands;
  workspace: Workspace | undefined;
  readonly #module: Promise<WebAssembly.Module>;
  readonly #game: GamePane;

  constructor(shelf: Shelf, module: Promise<WebAssembly.Module>, game: GamePane) {
    this.shelf = shelf;
    this.commands = new Commands(module);
    this.#module = module;
    this.#game = game;
  }

  get saved(): SavedProject | undefined {
    return this.workspace?.saved;
  }

  /** Opens the project in the address, or else the one that this tab had before a reload, or else the latest. */
  async begin(): Promise<void> {
    const before: unknown = history.state;
    await this.openLink().catch(complain);
    if (!this.workspace) await this.#resume(typeof before === "string" ? [before] : []);
  }

  async openLink(): Promise<void> {
    const fragment = location.hash;
    if (!holdsProject(fragment)) return;
    // A reload must find the visitor's changes, and not the link again.
    this.rememberProject();
    this.#open(await this.shelf.create(await fromFragment(fragment)));
    inform("The link has opened as a new project. Any others of yours are under Projects.");
  }

  rememberProject(): void {
    history.replaceState(this.saved?.id, "", location.pathname + location.search);
  }

  async start(starter: Starter): Promise<void> {
    this.#open(await this.shelf.create(await starterProject(this.commands, starter)));
  }

  async load(id: string): Promise<void> {
    if (id === this.saved?.id) return;
    const saved = await this.shelf.load(id);
    if (!saved) throw new Error("That project has been deleted in another tab.");
    this.#open(saved);
  }

  async delete(id: string): Promise<void> {
    await this.shelf.delete(id);
    if (id === this.saved?.id) await this.#resume([]);
  }

  async receive(offered: Offered): Promise<void> {
    const isZip = (path: string) => ending(path) === "zip" && !path.includes("/");
    for (const [path, zip] of offered) {
      if (!isZip(path)) continue;
      this.#open(await this.shelf.create(await unpackZip(this.commands, zip)));
      inform(`${path} has opened as a new project. Your others are under Projects.`);
    }
    const others = await readOffered(new Map([...offered].filter(([path]) => !isZip(path))));
    if (others.size === 0) return;
    if (!this.workspace) throw new Error("The playground is still loading. Add the files again when it has.");
    await addFiles(this.workspace, others);
  }

  async #resume(preferred: string[]): Promise<void> {
    for (const id of [...preferred, ...(await this.shelf.list()).map(({ id }) => id)]) {
      const saved = await this.shelf.load(id).catch(complain);
      if (saved) {
        this.#open(saved);
        return;
      }
    }
    const { workspace } = this;
    const contents = await starterProject(this.commands, STREET);
    // The visitor may have opened something while the program loaded.
    if (workspace === this.workspace) this.#open(await this.shelf.create(contents));
  }

  #open(saved: SavedProject): void {
    this.workspace?.close();
    this.workspace = new Workspace(saved, this.#module, this.#game);
    this.rememberProject();
    showSaveState(saved.state);
  }
}
