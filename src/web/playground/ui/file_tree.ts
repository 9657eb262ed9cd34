// The project's files, by folder. It is one stop for Tab, and the arrows move within it.

import { fileName } from "../project/paths.ts";
import { byId, element } from "./dom.ts";

export interface TreeState {
  paths: string[];
  shown: string | undefined;
  played: string | undefined;
  withErrors: ReadonlySet<string>;
}

export class FileTree {
  readonly #list = byId("file-tree");
  readonly #onChoose: (path: string) => void;
  /** Each ends in `/`. */
  readonly #openFolders = new Set<string>();
  #state: TreeState = { paths: [], shown: undefined, played: undefined, withErrors: new Set() };
  #drawn = "";

  constructor(onChoose: (path: string) => void) {
    this.#onChoose = onChoose;
    this.#list.onkeydown = (event) => this.#move(event);
  }

  update(state: TreeState): void {
    const summary = JSON.stringify({ ...state, withErrors: [...state.withErrors] });
    if (summary === this.#drawn) return;
    const isNewlyShown = state.shown !== this.#state.shown;
    if (isNewlyShown) for (const folder of foldersAbove(state.shown ?? "")) this.#openFolders.add(folder);
    [this.#state, this.#drawn] = [state, summary];
    this.#draw();
    if (isNewlyShown) this.#list.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }

  #draw(): void {
    const focused = this.#rows().find((row) => row === document.activeElement)?.value;
    const entries = new Set(this.#state.paths.flatMap((path) => [...foldersAbove(path), path]));
    const visible = [...entries].filter((path) => foldersAbove(path).every((folder) => this.#openFolders.has(folder)));
    const rows = visible.map((path) => this.#row(path));
    this.#list.replaceChildren(...rows);
    const stop = rows.find(({ value }) => value === (focused ?? this.#state.shown)) ?? rows[0];
    if (stop) stop.tabIndex = 0;
    if (focused !== undefined) stop?.focus();
  }

  #row(path: string): HTMLButtonElement {
    const { shown, played, withErrors } = this.#state;
    const isFolder = path.endsWith("/");
    const name = element("span", {}, fileName(isFolder ? path.slice(0, -1) : path));
    const row = element("button", { type: "button", value: path, title: path, tabIndex: -1 }, name);
    row.style.setProperty("--depth", String(foldersAbove(path).length));
    row.classList.toggle("played", path === played);
    row.classList.toggle("has-errors", withErrors.has(path));
    if (path === shown) row.ariaCurrent = "true";
    if (isFolder) row.ariaExpanded = String(this.#openFolders.has(path));
    row.onclick = () => {
      if (!isFolder) {
        this.#onChoose(path);
        return;
      }
      if (!this.#openFolders.delete(path)) this.#openFolders.add(path);
      this.#draw();
    };
    return row;
  }

  #rows(): HTMLButtonElement[] {
    return [...this.#list.querySelectorAll("button")];
  }

  #move(event: KeyboardEvent): void {
    const rows = this.#rows();
    const index = rows.findIndex((row) => row === event.target);
    const row = rows[index];
    const steps: Record<string, number> = { ArrowUp: index - 1, ArrowDown: index + 1, Home: 0, End: rows.length - 1 };
    const next = rows[steps[event.key] ?? -1];
    if (event.key === (row?.ariaExpanded === "true" ? "ArrowLeft" : "ArrowRight") && row?.ariaExpanded) row.click();
    if (!row || !next) return;
    event.preventDefault();
    row.tabIndex = -1;
    next.tabIndex = 0;
    next.focus();
  }
}

/** Outermost first. A folder is not above itself. */
function foldersAbove(path: string): string[] {
  return [...path.matchAll(/\/(?!$)/g)].map(({ index }) => path.slice(0, index + 1));
}
