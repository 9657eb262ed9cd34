// One file's text, with its cursor, scroll and undo history.

import { isolateHistory } from "@codemirror/commands";
import { diff } from "@codemirror/merge";
import { EditorState, type Extension, type StateEffect, type Transaction } from "@codemirror/state";
import { decodeText, encodeText, type TextFormat } from "../project/text_file.ts";
import { setOutsideChanges } from "./marks.ts";

/** Past this, a diff settles for a coarser answer. */
const DIFF_TIME_MS = 100;

export class TextBuffer {
  state: EditorState;
  scroll: StateEffect<unknown> | undefined;
  #bytes: Uint8Array;
  #format: TextFormat;

  constructor(bytes: Uint8Array, extensions: Extension) {
    const { text, format } = decodeText(bytes);
    this.state = EditorState.create({ doc: text, extensions });
    this.#bytes = bytes;
    this.#format = format;
  }

  /** Gives `store` the file's bytes after an edit. If that throws, the edit must be dropped. */
  write(edited: EditorState, store: (bytes: Uint8Array) => void): void {
    const bytes = encodeText(edited.doc.toString(), this.#format);
    store(bytes);
    this.#bytes = bytes;
  }

  /** The smallest edit that brings the text up to date with the file, as one step to undo. */
  follow(bytes: Uint8Array): Transaction | undefined {
    if (bytes === this.#bytes) return undefined;
    const { text, format } = decodeText(bytes);
    [this.#bytes, this.#format] = [bytes, format];
    const differences = diff(this.state.doc.toString(), text, { timeout: DIFF_TIME_MS });
    return this.state.update({
      changes: differences.map(({ fromA, toA, fromB, toB }) => ({
        from: fromA,
        to: toA,
        insert: text.slice(fromB, toB),
      })),
      effects: setOutsideChanges(differences.map(({ fromB, toB }) => ({ from: fromB, to: toB }))),
      annotations: isolateHistory.of("full"),
    });
  }
}
