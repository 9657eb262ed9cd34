// Long lines wrap under their own indentation, but the rows of a map or a picture keep their columns.

import { type Extension, RangeSetBuilder } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, ViewPlugin, type ViewUpdate } from "@codemirror/view";

const ROWS = /^[\s[]*("(\\.|[^"\\])*"[\s,\]]*)+$/;
const MOST_INDENT_COLUMNS = 16;
const row = Decoration.line({ class: "row" });

function decorate({ state: { doc }, viewport }: EditorView): DecorationSet {
  const lines = new RangeSetBuilder<Decoration>();
  for (let number = doc.lineAt(viewport.from).number; number <= doc.lineAt(viewport.to).number; number++) {
    const { from, text } = doc.line(number);
    const style = `--hang: ${Math.min(text.search(/[^ ]|$/), MOST_INDENT_COLUMNS) + 3}ch`;
    lines.add(from, from, ROWS.test(text) ? row : Decoration.line({ attributes: { style } }));
  }
  return lines.finish();
}

export const wrapping: Extension = [
  EditorView.lineWrapping,
  ViewPlugin.define(
    (view) => ({
      lines: decorate(view),
      update({ docChanged, viewportChanged }: ViewUpdate) {
        if (docChanged || viewportChanged) this.lines = decorate(view);
      },
    }),
    { decorations: ({ lines }) => lines },
  ),
];
