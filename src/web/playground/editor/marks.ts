// Marks on the text: each colour's swatch, and what the game's editor last changed.

import { type Extension, type Range, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import type { ColorInformation } from "vscode-languageserver-types";
import { toSpan } from "./positions.ts";

/** A set of marks that follow their text. `set` replaces them all. */
function markLayer(isClearedByEdits: boolean) {
  const set = StateEffect.define<Range<Decoration>[]>();
  const field = StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update(marks, { effects, changes, docChanged }) {
      for (const effect of effects) if (effect.is(set)) return Decoration.set(effect.value, true);
      return docChanged && isClearedByEdits ? Decoration.none : marks.map(changes);
    },
    provide: (marks) => EditorView.decorations.from(marks),
  });
  return { set, field };
}

const swatches = markLayer(false);
const outsideChanges = markLayer(true);
const changed = Decoration.mark({ class: "changed" });

export const marks: Extension = [swatches.field, outsideChanges.field];

export function setSwatches(text: Text, colours: ColorInformation[]): StateEffect<unknown> {
  const ranges = colours.flatMap(({ range, color: { red, green, blue } }) => {
    const { from, to } = toSpan(text, range);
    const style = `--swatch: rgb(${[red, green, blue].map((channel) => Math.round(channel * 255)).join(" ")})`;
    return from < to ? [Decoration.mark({ class: "swatch", attributes: { style } }).range(from, to)] : [];
  });
  return swatches.set.of(ranges);
}

export function setOutsideChanges(spans: { from: number; to: number }[]): StateEffect<unknown> {
  return outsideChanges.set.of(
    spans.filter(({ from, to }) => from < to).map(({ from, to }) => changed.range(from, to)),
  );
}
