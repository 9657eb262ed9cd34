// The open project on the page. It keeps the files, the text, the problems and the game in step with the project.

import type { Range } from "vscode-languageserver-types";
import { TextEditor } from "./editor/text_editor.ts";
import type { GamePane } from "./game/game_pane.ts";
import { LanguageClient } from "./program/language_client.ts";
import { MOST_TEXT_BYTES } from "./project/limits.ts";
import { ending, isInProject } from "./project/paths.ts";
import type { Project } from "./project/project.ts";
import type { SavedProject } from "./project/saved_project.ts";
import { isPlayable, isText } from "./project/text_file.ts";
import { byId, element } from "./ui/dom.ts";
import { filePreview } from "./ui/file_preview.ts";
import { FileTree } from "./ui/file_tree.ts";
import { describe } from "./ui/notices.ts";
import { ProblemList } from "./ui/problem_list.ts";
import { showView } from "./ui/views.ts";

export class Workspace {
  readonly saved: SavedProject;
  readonly project: Project;
  /** A file of the project, or a built-in. */
  shown: string | undefined;

  readonly #game: GamePane;
  readonly #language: LanguageClient;
  readonly #editor: TextEditor;
  readonly #tree = new FileTree((path) => this.show(path));
  readonly #stopListening: () => void;
  #played: string | undefined;
  #withErrors = new Set<string>();

  constructor(saved: SavedProject, module: Promise<WebAssembly.Module>, game: GamePane) {
    this.saved = saved;
    this.project = saved.project;
    this.#game = game;
    const problemList = new ProblemList({
      show: ({ path, range }) => this.show(path, range),
      fix: (problem, edits) => {
        this.show(problem.path, problem.range);
        this.#editor.fix(problem, edits);
      },
    });
    this.#language = new LanguageClient(module, this.project, {
      problemsFound: (problems, isComplete) => {
        const isRonOpen = [this.#played, this.shown].some((path) => ending(path ?? "") === "ron");
        if (isRonOpen) problemList.show(problems, isComplete);
        else problemList.showMessage("Only RON is checked here. The game shows any other error.");
        this.#editor.showProblems(problems);
        this.#withErrors = new Set(problems.filter(({ isError }) => isError).map(({ path }) => path));
        this.#drawNames();
      },
      failed: (error) =>
        problemList.showMessage(`Checking stopped, and starts again at the next edit: ${describe(error)}`),
    });
    this.#editor = new TextEditor(byId("text"), this.project, this.#language, {
      typed: () => game.noteTyping(),
      wantsToShow: (path, range) => this.show(path, range),
    });
    this.#stopListening = this.project.listen((paths) => this.#follow(paths));
    this.showOwnFile();
    this.restart();
  }

  /** With a range, the cursor and the keyboard go there. */
  show(path: string | undefined, range?: Range): void {
    this.#display(path, range);
    showView("text");
    if (range) this.focusText();
  }

  /** Shows the file of the project that was shown last, or else another. */
  showOwnFile(): void {
    const candidates = [this.saved.shown, this.project.played, ...this.project.paths()];
    this.#display(candidates.find((path) => path !== undefined && this.project.has(path)));
  }

  focusText(): void {
    if (byId("text").hidden) byId("preview").focus();
    else this.#editor.focus();
  }

  restart(): void {
    this.#played = this.project.played;
    void this.#game.play(this.saved);
  }

  rename(from: string, to: string): void {
    const wasPlayed = this.project.played === from;
    this.project.change(new Map([[to, this.project.read(from)]]).set(from, undefined));
    if (wasPlayed) this.project.played = to;
    this.#editor.rename(from, to);
    this.#display(to);
  }

  close(): void {
    this.#stopListening();
    this.#language.close();
    this.#editor.close();
  }

  #read(path: string | undefined): Uint8Array | undefined {
    return path === undefined ? undefined : (this.project.read(path) ?? this.#language.builtIns.get(path));
  }

  #display(path: string | undefined, range?: Range): void {
    const bytes = this.#read(path);
    const isEditable = path !== undefined && bytes !== undefined && isText(path) && bytes.length <= MOST_TEXT_BYTES;
    this.shown = bytes && path;
    if (path !== undefined && isInProject(path)) this.saved.shown = path;
    this.#language.show(this.shown);

    if (!isEditable) this.#editor.hide();
    byId("text").hidden = !isEditable;
    byId("preview").hidden = isEditable;
    if (isEditable) this.#editor.show(path, bytes, range);
    else if (path !== undefined && bytes)
      byId("preview").replaceChildren(...filePreview(path, bytes, this.#played ?? ""));
    else
      byId("preview").replaceChildren(
        element("p", {}, "This project has no files. Make one with New, or drop some in."),
      );
    this.#drawNames();
  }

  #follow(paths: ReadonlySet<string>): void {
    this.#editor.follow(paths);
    if (!this.#read(this.shown)) this.showOwnFile();
    else if (byId("text").hidden && paths.has(this.shown ?? "")) this.#display(this.shown);
    if (this.project.played !== this.#played) this.restart();
    this.#drawNames();
  }

  #drawNames(): void {
    const { project, shown } = this;
    const { name, played } = project;
    document.title = `${name} · Dark Streets playground`;
    byId("project-name").textContent = name;
    this.#tree.update({ paths: project.paths(), shown, played, withErrors: this.#withErrors });

    const [path, bytes] = [shown ?? "", shown === undefined ? undefined : project.read(shown)];
    byId("shown").textContent = path.replace(/^\/built-in\/(.*)/, "$1 (built in, read-only)");
    byId("back").hidden = isInProject(path);
    byId("play-file").hidden = !bytes || path === played || !isPlayable(path, bytes);
    byId("convert-file").hidden = !bytes || !["vox", "tmx", "p8"].includes(ending(path));
    byId("rename-file").hidden = byId("delete-file").hidden = !bytes;
  }
}
