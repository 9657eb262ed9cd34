// CodeMirror, on one project. It shows one file at a time, and writes each edit straight to the project.

import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { Compartment, EditorState, type Extension, type Transaction } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import type { ColorInformation, Range, TextEdit } from "vscode-languageserver-types";
import type { LanguageClient } from "../program/language_client.ts";
import type { Problem } from "../program/protocol.ts";
import { ending, isInProject, toUri } from "../project/paths.ts";
import type { Project } from "../project/project.ts";
import { element } from "../ui/dom.ts";
import { complain } from "../ui/notices.ts";
import { basics } from "./basics.ts";
import { TextBuffer } from "./buffer.ts";
import { completion } from "./completion.ts";
import { hover } from "./hover.ts";
import { plainText, withCodeSpans } from "./markdown.ts";
import { setSwatches } from "./marks.ts";
import { names } from "./names.ts";
import { toChanges, toSpan } from "./positions.ts";
import { ron } from "./ron_language.ts";

export interface EditorListener {
  typed(): void;
  wantsToShow(path: string, range: Range): void;
}

/** The extensions that depend on a file's path, which a rename changes. */
const forPath = new Compartment();

export class TextEditor {
  readonly #project: Project;
  readonly #language: LanguageClient;
  readonly #listener: EditorListener;
  readonly #view: EditorView;
  readonly #buffers = new Map<string, TextBuffer>();
  #shown: { path: string; buffer: TextBuffer } | undefined;
  #problems: Problem[] = [];

  constructor(parent: HTMLElement, project: Project, language: LanguageClient, listener: EditorListener) {
    this.#project = project;
    this.#language = language;
    this.#listener = listener;
    this.#view = new EditorView({
      parent,
      dispatchTransactions: (transactions) => {
        if (this.#shown) this.#write(this.#shown.path, this.#shown.buffer, transactions);
      },
    });
  }

  show(path: string, bytes: Uint8Array, range?: Range): void {
    const buffer = this.#buffer(path, bytes);
    if (buffer !== this.#shown?.buffer) {
      this.hide();
      this.#view.setState(buffer.state);
    }
    const scroll = this.#shown ? undefined : (buffer.scroll ?? EditorView.scrollIntoView(0));
    this.#shown = { path, buffer };
    if (range) {
      const { from } = toSpan(buffer.state.doc, range);
      this.#view.dispatch({ selection: { anchor: from }, effects: EditorView.scrollIntoView(from, { y: "center" }) });
    } else if (scroll) {
      this.#view.dispatch({ effects: scroll });
    }
    if (this.#language.areProblemsCurrent) this.showProblems(this.#problems);
  }

  hide(): void {
    if (this.#shown) this.#shown.buffer.scroll = this.#view.scrollSnapshot();
    this.#shown = undefined;
  }

  focus(): void {
    this.#view.focus();
  }

  /** Takes in changes that were made elsewhere, such as by the game's editor. */
  follow(paths: Iterable<string>): void {
    for (const path of paths) {
      const [buffer, bytes] = [this.#buffers.get(path), this.#project.read(path)];
      if (!bytes) this.#buffers.delete(path);
      const transaction = bytes && buffer?.follow(bytes);
      if (buffer && transaction) this.#apply(buffer, [transaction]);
    }
  }

  /** Lets a renamed file keep its undo history. */
  rename(from: string, to: string): void {
    const buffer = this.#buffers.get(from);
    if (!buffer) return;
    this.#buffers.set(to, buffer);
    this.#apply(buffer, [buffer.state.update({ effects: forPath.reconfigure(this.#extensions(to)) })]);
  }

  edit(path: string, edits: TextEdit[]): void {
    const bytes = this.#project.read(path);
    if (!bytes) return;
    const buffer = this.#buffer(path, bytes);
    this.#write(path, buffer, [buffer.state.update({ changes: toChanges(buffer.state.doc, edits) })]);
  }

  /** Does nothing if the text has changed since the problem was found, since the fix would land elsewhere. */
  fix(problem: Problem, edits: TextEdit[]): void {
    if (this.#language.areProblemsCurrent) this.edit(problem.path, edits);
  }

  showProblems(problems: Problem[]): void {
    this.#problems = problems;
    const here = problems.filter(({ path }) => path === this.#shown?.path);
    const diagnostics = here.map((problem) => this.#diagnostic(problem));
    this.#view.dispatch(setDiagnostics(this.#view.state, diagnostics));
    void this.#showSwatches();
  }

  close(): void {
    this.#shown = undefined;
    this.#view.destroy();
  }

  #buffer(path: string, bytes: Uint8Array): TextBuffer {
    const buffer = this.#buffers.get(path) ?? new TextBuffer(bytes, [forPath.of(this.#extensions(path)), basics]);
    this.#buffers.set(path, buffer);
    return buffer;
  }

  #extensions(path: string): Extension {
    const navigator = {
      show: (target: string, range: Range) => this.#listener.wantsToShow(target, range),
      edit: (target: string, edits: TextEdit[]) => this.edit(target, edits),
    };
    const language = this.#language;
    const fixKey = keymap.of([{ key: "Mod-.", run: () => this.#fixOnCursorLine() }]);
    return [
      EditorState.readOnly.of(!isInProject(path)),
      EditorView.contentAttributes.of({ "aria-label": `The text of ${path}` }),
      ending(path) === "ron"
        ? [ron, completion(language, path), hover(language, path), names(language, path, navigator), fixKey]
        : [],
    ];
  }

  #write(path: string, buffer: TextBuffer, transactions: readonly Transaction[]): void {
    const edited = transactions.some(({ docChanged }) => docChanged) ? transactions.at(-1)?.state : undefined;
    try {
      if (edited) buffer.write(edited, (bytes) => this.#project.change(new Map([[path, bytes]])));
    } catch (error) {
      complain(error);
      return;
    }
    if (edited) this.#listener.typed();
    this.#apply(buffer, transactions);
  }

  #apply(buffer: TextBuffer, transactions: readonly Transaction[]): void {
    buffer.state = transactions.at(-1)?.state ?? buffer.state;
    if (buffer === this.#shown?.buffer) this.#view.update(transactions);
  }

  #diagnostic(problem: Problem): Diagnostic {
    return {
      ...toSpan(this.#view.state.doc, problem.range),
      severity: problem.isError ? "error" : "warning",
      message: problem.message,
      renderMessage: () => element("span", {}, ...withCodeSpans(problem.message)),
      actions: problem.fixes.map(({ title, edits }) => ({
        name: plainText(title),
        apply: () => this.fix(problem, edits),
      })),
    };
  }

  #fixOnCursorLine(): boolean {
    const { doc, selection } = this.#view.state;
    const line = doc.lineAt(selection.main.head).number - 1;
    const problem = this.#problems.find(
      ({ path, range, fixes }) => path === this.#shown?.path && range.start.line === line && fixes.length > 0,
    );
    if (problem?.fixes[0]) this.fix(problem, problem.fixes[0].edits);
    return true;
  }

  async #showSwatches(): Promise<void> {
    if (!this.#shown || ending(this.#shown.path) !== "ron") return;
    const { doc } = this.#view.state;
    const params = { textDocument: { uri: toUri(this.#shown.path) } };
    const colours = await this.#language.ask<ColorInformation[]>("textDocument/documentColor", params).catch(() => []);
    if (this.#view.state.doc === doc) this.#view.dispatch({ effects: setSwatches(doc, colours) });
  }
}
