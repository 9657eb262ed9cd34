// What every text has, whatever its language. Tab is left to the browser, so the keyboard can always leave.

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { search, searchKeymap } from "@codemirror/search";
import { EditorState, type Extension } from "@codemirror/state";
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  rectangularSelection,
  tooltips,
} from "@codemirror/view";
import { marks } from "./marks.ts";
import { ronClasses } from "./ron_language.ts";
import { wrapping } from "./wrapping.ts";

export const basics: Extension = [
  EditorView.darkTheme.of(true),
  EditorState.allowMultipleSelections.of(true),
  EditorView.clickAddsSelectionRange.of(() => false),
  indentUnit.of("    "),
  lineNumbers(),
  history(),
  drawSelection(),
  rectangularSelection(),
  highlightSpecialChars(),
  highlightActiveLine(),
  highlightActiveLineGutter(),
  syntaxHighlighting(ronClasses),
  bracketMatching(),
  closeBrackets(),
  indentOnInput(),
  search({ top: true }),
  // A list of completions must not hide the game.
  tooltips({ tooltipSpace: ({ dom }) => new DOMRect(0, 0, dom.getBoundingClientRect().right, innerHeight) }),
  marks,
  wrapping,
  keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...searchKeymap, ...historyKeymap]),
];
