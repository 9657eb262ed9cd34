// The language server's completions.

import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  pickedCompletion,
  startCompletion,
} from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";
import { type EditorView, keymap, type Rect } from "@codemirror/view";
import { type CompletionItem, InsertTextFormat, type TextEdit } from "vscode-languageserver-types";
import type { LanguageClient } from "../program/language_client.ts";
import { renderMarkdown } from "./markdown.ts";
import { placeIn, toSpan } from "./positions.ts";

export function completion(language: LanguageClient, path: string): Extension {
  return [
    autocompletion({ override: [(context) => complete(language, path, context)], icons: false, positionInfo }),
    keymap.of([{ key: "Tab", run: acceptCompletion }]),
  ];
}

/** There is seldom room beside the list, so an explanation goes at its end that is away from the cursor. */
function positionInfo(view: EditorView, list: Rect): { style: string } {
  const isBelowCursor = list.top > (view.coordsAtPos(view.state.selection.main.head)?.top ?? 0);
  return { style: `${isBelowCursor ? "top" : "bottom"}: 100%; left: -1px; width: calc(100% + 2px); max-width: none` };
}

async function complete(
  language: LanguageClient,
  path: string,
  context: CompletionContext,
): Promise<CompletionResult | null> {
  const { state, pos } = context;
  if (!context.explicit && !context.matchBefore(/[\p{L}_"'/]|[a-z_]\d+/u)) return null;
  const items = await language
    .ask<CompletionItem[]>("textDocument/completion", placeIn(path, state.doc, pos))
    .catch(() => []);
  const edit = items[0]?.textEdit as TextEdit | undefined;
  if (!edit) return null;
  const { from, to } = toSpan(state.doc, edit.range);
  return { from, options: items.map((item) => toOption(item, to - pos)), validFor: /^\w*$/ };
}

/** `tail` is how much of the word after the cursor goes too. */
function toOption({ label, detail, documentation, sortText, ...item }: CompletionItem, tail: number): Completion {
  const text = item.textEdit?.newText ?? label;
  const [before, after] = item.insertTextFormat === InsertTextFormat.Snippet ? aroundCursor(text) : [text, ""];
  return {
    label,
    detail,
    sortText,
    info: typeof documentation === "object" ? () => renderMarkdown(documentation.value) : documentation,
    apply(view, option, from, to) {
      view.dispatch({
        changes: { from, to: to + tail, insert: before + after },
        selection: { anchor: from + before.length },
        annotations: pickedCompletion.of(option),
        userEvent: "input.complete",
        scrollIntoView: true,
      });
      // A field that takes a name, or a folder, leads on to another choice.
      if (/(: \[?["']|\/)$/.test(before)) startCompletion(view);
    },
  };
}

/** The server's snippets have one tab stop, `$1`. */
function aroundCursor(snippet: string): [string, string] {
  const [, before = snippet, after = ""] = /^((?:\\.|[^\\$])*)\$1(.*)$/s.exec(snippet) ?? [];
  const unescaped = (text: string) => text.replace(/\\(.)/g, "$1");
  return [unescaped(before), unescaped(after)];
}
