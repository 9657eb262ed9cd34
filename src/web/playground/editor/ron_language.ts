// Colours RON's tokens, and indents by its brackets.

import { StreamLanguage, type StringStream } from "@codemirror/language";
import { tagHighlighter, tags } from "@lezer/highlight";

interface State {
  brackets: number;
  comments: number;
  /** What ends the string that is open, such as `"` or `"#`. */
  stringEnd: string | undefined;
  isRaw: boolean;
}

export const ron = StreamLanguage.define<State>({
  name: "ron",
  startState: () => ({ brackets: 0, comments: 0, stringEnd: undefined, isRaw: false }),
  token,
  indent(state, line, { unit }) {
    if (state.stringEnd !== undefined || state.comments > 0) return null;
    return unit * Math.max(0, state.brackets - (/^[)\]}]/.test(line) ? 1 : 0));
  },
  languageData: {
    commentTokens: { line: "//", block: { open: "/*", close: "*/" } },
    indentOnInput: /^\s*[)\]}]$/,
  },
});

/** styles/text.css colours these classes. */
export const ronClasses = tagHighlighter([
  { tag: tags.comment, class: "ron-comment" },
  { tag: tags.string, class: "ron-string" },
  { tag: tags.character, class: "ron-character" },
  { tag: [tags.number, tags.bool], class: "ron-number" },
  { tag: tags.typeName, class: "ron-name" },
  { tag: tags.propertyName, class: "ron-field" },
  { tag: tags.punctuation, class: "ron-punctuation" },
]);

function token(stream: StringStream, state: State): string | null {
  if (state.comments > 0 || (state.stringEnd === undefined && stream.match("/*", false))) return comment(stream, state);
  if (state.stringEnd !== undefined) return string(stream, state, state.stringEnd);
  if (stream.eatSpace()) return null;
  if (stream.match(/^\/\/.*/)) return "comment";
  if (stream.match(/^(r#*)?"/)) {
    state.isRaw = stream.current().startsWith("r");
    state.stringEnd = `"${stream.current().slice(1, -1)}`;
    return string(stream, state, state.stringEnd);
  }
  if (stream.match(/^'(\\.[^']*|.)'/u)) return "character";
  if (stream.match(/^[+-]?\.?\d[\w.]*/)) return "number";
  if (stream.match(/^(true|false)\b/)) return "bool";
  if (stream.match(/^[A-Z]\w*/)) return "typeName";
  if (stream.match(/^\w+/)) return "propertyName";
  const letter = stream.next() ?? " ";
  if ("([{".includes(letter)) state.brackets++;
  if (")]}".includes(letter)) state.brackets--;
  return "punctuation";
}

/** RON's block comments nest. */
function comment(stream: StringStream, state: State): string {
  do {
    if (stream.match("/*")) state.comments++;
    else if (stream.match("*/")) state.comments--;
    else stream.next();
  } while (state.comments > 0 && !stream.eol());
  return "comment";
}

function string(stream: StringStream, state: State, end: string): string {
  while (!stream.eol()) {
    if (stream.match(end)) {
      state.stringEnd = undefined;
      break;
    }
    if (stream.next() === "\\" && !state.isRaw) stream.next();
  }
  return "string";
}
