// Headings in the game's own font.

import fontSheet from "../../../canvas/text/font.txt";
import { svg } from "../../player/pixel_art.ts";
import { element } from "./dom.ts";

const ROWS = 8;
const SPACE_WIDTH = 2;

/** Each letter's rows of `#` and `.`. In the sheet, a line of letters stands over their pictures. */
const glyphs = new Map<string, string[]>();
for (const block of fontSheet.trim().split(/\r?\n\r?\n/)) {
  const [letters = [], ...rows] = block.split(/\r?\n/).map((line) => line.trim().split(/ +/));
  for (const [index, letter] of letters.entries()) {
    glyphs.set(
      letter,
      rows.map((row) => row[index] ?? ""),
    );
  }
}

/** The picture, and the words for a screen reader. The CSS variable `--pixel` sets its size. */
export function pixelText(text: string): Node[] {
  let [outline, left] = ["", 0];
  for (const letter of text) {
    const rows = glyphs.get(letter) ?? [];
    for (const [y, row] of rows.entries()) {
      for (const run of row.matchAll(/#+/g))
        outline += `M${left + run.index} ${y}h${run[0].length}v1h-${run[0].length}z`;
    }
    left += (rows[0]?.length ?? SPACE_WIDTH) + 1;
  }
  const attributes = { viewBox: `0 0 ${left - 1} ${ROWS}`, class: "pixel-text", "aria-hidden": "true" };
  const picture = svg("svg", attributes, svg("path", { d: outline }));
  picture.style.width = `calc(${left - 1} * var(--pixel))`;
  return [picture, element("span", { className: "unseen" }, text)];
}
