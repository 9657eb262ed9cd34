// Converts between the protocol's lines and columns and CodeMirror's offsets. Both count UTF-16 units.

import type { ChangeSpec, Text } from "@codemirror/state";
import type { Position, Range, TextEdit } from "vscode-languageserver-types";
import { toUri } from "../project/paths.ts";

function toOffset(text: Text, { line, character }: Position): number {
  if (line >= text.lines) return text.length;
  const { from, to } = text.line(line + 1);
  return Math.min(from + character, to);
}

export function toSpan(text: Text, { start, end }: Range): { from: number; to: number } {
  return { from: toOffset(text, start), to: toOffset(text, end) };
}

export function toChanges(text: Text, edits: TextEdit[]): ChangeSpec {
  return edits.map(({ range, newText }) => ({ ...toSpan(text, range), insert: newText }));
}

/** The parameters of a question about one place in a file. */
export function placeIn(path: string, text: Text, offset: number): object {
  const line = text.lineAt(offset);
  return { textDocument: { uri: toUri(path) }, position: { line: line.number - 1, character: offset - line.from } };
}
