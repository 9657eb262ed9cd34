// The language server's explanation of what is under the pointer or the cursor.

import type { Extension } from "@codemirror/state";
import { activateHover, closeHoverTooltips, type EditorView, hoverTooltip, keymap } from "@codemirror/view";
import type { Hover, MarkupContent } from "vscode-languageserver-types";
import type { LanguageClient } from "../program/language_client.ts";
import { renderMarkdown } from "./markdown.ts";
import { placeIn, toSpan } from "./positions.ts";

export function hover(language: LanguageClient, path: string): Extension {
  const tooltip = hoverTooltip(
    async ({ state: { doc } }, offset, side) => {
      // The server explains the character after an offset, which matters in a map's row.
      const place = placeIn(path, doc, side < 0 ? Math.max(offset - 1, 0) : offset);
      const answer = await language.ask<Hover | null>("textDocument/hover", place).catch(() => null);
      if (!answer?.range) return null;
      const { from, to } = toSpan(doc, answer.range);
      const { value } = answer.contents as MarkupContent;
      return { pos: from, end: to, above: true, create: () => ({ dom: renderMarkdown(value) }) };
    },
    { hideOnChange: true },
  );
  return [
    tooltip,
    keymap.of([
      { key: "F1", run: explainAtCursor },
      { key: "Escape", run: closeExplanation },
    ]),
  ];
}

function explainAtCursor(view: EditorView): boolean {
  const until = ({ selection, docChanged }: { selection: unknown; docChanged: boolean }) => docChanged || !!selection;
  activateHover(view, view.state.selection.main.head, 1, { until });
  return true;
}

/** Leaves Escape to its other uses too. */
function closeExplanation(view: EditorView): boolean {
  view.dispatch({ effects: closeHoverTooltips });
  return false;
}
