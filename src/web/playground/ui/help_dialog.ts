import { Dialog } from "./dialogs.ts";
import { element } from "./dom.ts";

const KEYS: [keys: string, meaning: string][] = [
  ["Ctrl+Enter", "Go from the text to the game, and back"],
  ["F8", "Open the game's editor, which writes to the text. H lists its keys"],
  ["Ctrl+Space", "Complete. Enter or Tab accepts"],
  ["F1", "Explain what is at the cursor, as pointing at it does"],
  ["F12", "Go to a name's definition. So does Ctrl+click"],
  ["F2", "Rename a name or a flag everywhere"],
  ["Ctrl+.", "Fix this line, if its error has a suggestion"],
  ["Ctrl+F", "Find and replace"],
  ["Ctrl+Z", "Undo, in the text or in the game's editor"],
  ["Ctrl+]", "Indent, and Ctrl+[ the reverse. Tab moves to the next control"],
];

export function showHelp(): void {
  const rows = KEYS.flatMap(([keys, meaning]) => [
    element("dt", {}, element("kbd", {}, keys)),
    element("dd", {}, meaning),
  ]);
  new Dialog(
    "Help",
    element(
      "p",
      {},
      "Change the text, and the game changes as you play. Your work is kept in this browser as you type.",
    ),
    element("p", {}, "Drop in PNG pictures, MagicaVoxel models, Tiled maps with their tilesets, RON files or a zip."),
    element("dl", {}, ...rows),
    element("p", { className: "faint" }, "On a Mac, Cmd stands for Ctrl, except in Ctrl+Space."),
  );
}
