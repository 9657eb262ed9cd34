// The language server's explanation of what is under the pointer or the cursor.

import { type Extension, StateEffect, StateField, type Text } from "@codemirror/state";
import { type EditorView, hoverTooltip, keymap, showTooltip, type Tooltip } from "@codemirror/view";
import type { Hover, MarkupContent } from "vscode-languageserver-types";
import type { LanguageClient } from "../program/language_client.ts";
import { renderMarkdown } from "./markdown.ts";
import { placeIn, toSpan } from "./positions.ts";

/** The cursor has a tooltip of its own, since CodeMirror drops a pending hover whenever the view updates. */
const setCursorTooltip = StateEffect.define<Tooltip | null>();
const cursorTooltip = StateField.define<Tooltip | null>({
  create: () => null,
  update(tooltip, { effects, docChanged, selection }) {
    for (const effect of effects) if (effect.is(setCursorTooltip)) return effect.value;
    return docChanged || selection ? null : tooltip;
  },
  provide: (field) => showTooltip.from(field),
});

export function hover(language: LanguageClient, path: string): Extension {
  async function explain(text: Text, offset: number): Promise<Tooltip | null> {
    const answer = await language
      .ask<Hover | null>("textDocument/hover", placeIn(path, text, offset))
      .catch(() => null);
    if (!answer?.range) return null;
    const { from, to } = toSpan(text, answer.range);
    const { value } = answer.contents as MarkupContent;
    return { pos: from, end: to, above: true, create: () => ({ dom: renderMarkdown(value) }) };
  }

  function explainAtCursor(view: EditorView): boolean {
    const { doc, selection } = view.state;
    void explain(doc, selection.main.from).then((tooltip) => {
      const hasMoved = view.state.doc !== doc || !view.state.selection.eq(selection);
      if (!hasMoved) view.dispatch({ effects: setCursorTooltip.of(tooltip) });
    });
    return true;
  }

  return [
    // The server explains the character after an offset, which matters in a map's row.
    hoverTooltip(({ state }, offset, side) => explain(state.doc, side < 0 ? Math.max(offset - 1, 0) : offset), {
      hideOnChange: true,
    }),
    cursorTooltip,
    keymap.of([
      { key: "F1", run: explainAtCursor },
      { key: "Escape", run: closeCursorTooltip },
    ]),
  ];
}

function closeCursorTooltip(view: EditorView): boolean {
  if (!view.state.field(cursorTooltip)) return false;
  view.dispatch({ effects: setCursorTooltip.of(null) });
  return true;
}
