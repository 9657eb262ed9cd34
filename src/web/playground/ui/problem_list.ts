// The list of errors and warnings under the text.

import type { TextEdit } from "vscode-languageserver-types";
import { plainText, withCodeSpans } from "../editor/markdown.ts";
import type { Problem } from "../program/protocol.ts";
import { countInWords } from "../project/limits.ts";
import { button, byId, element } from "./dom.ts";

export interface ProblemActions {
  show(problem: Problem): void;
  fix(problem: Problem, edits: TextEdit[]): void;
}

export class ProblemList {
  readonly #actions: ProblemActions;
  #drawn: string | undefined;

  constructor(actions: ProblemActions) {
    this.#actions = actions;
    this.showMessage("Checking…");
  }

  show(problems: Problem[], isComplete: boolean): void {
    const errors = problems.filter(({ isError }) => isError);
    const warnings = problems.filter(({ isError }) => !isError);
    const counts = [countInWords(errors.length, "error"), countInWords(warnings.length, "warning")];
    const summary = counts.filter((count) => !count.startsWith("0")).join(", ");
    const kind = errors.length > 0 ? "error" : warnings.length > 0 ? "warning" : "clean";
    this.#summarise(summary || (isComplete ? "No problems" : "No errors"), kind);
    byId("story-check").hidden = isComplete;
    this.#list([...errors, ...warnings]);
  }

  showMessage(text: string): void {
    this.#summarise(text, "");
    byId("story-check").hidden = true;
    this.#list([]);
  }

  #summarise(text: string, className: string): void {
    Object.assign(byId("problem-count"), { textContent: text, className });
  }

  /** An unchanged list is left alone, since the keyboard may be in it. */
  #list(problems: Problem[]): void {
    const summary = JSON.stringify(problems);
    if (summary !== this.#drawn) byId("problem-list").replaceChildren(...problems.map((problem) => this.#row(problem)));
    this.#drawn = summary;
  }

  #row(problem: Problem): HTMLElement {
    const { path, range, isError, message, fixes } = problem;
    const place = element("span", { className: "place" }, `${path}:${range.start.line + 1}`);
    const link = button("", () => this.#actions.show(problem), { className: "problem" });
    link.append(place, " ", ...withCodeSpans(message));
    const fixButtons = fixes.map(({ title, edits }) =>
      button(plainText(title), () => this.#actions.fix(problem, edits)),
    );
    return element("li", { className: isError ? "error" : "warning" }, link, ...fixButtons);
  }
}
