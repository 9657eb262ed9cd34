// Shapes on a grid of dots, as SVG paths, so that the page's controls look like the game's.

const SVG = "http://www.w3.org/2000/svg";
const GLYPH_WIDTH = 3;
const GLYPH_HEIGHT = 5;
/** Only the letters that the controls use. */
const GLYPHS: Record<string, string> = {
  A: ".#. #.# ### #.# #.#",
  B: "##. #.# ##. #.# ##.",
  C: ".## #.. #.. #.. .##",
  K: "#.# #.# ##. #.# #.#",
  L: "#.. #.. #.. #.. ###",
  R: "##. #.# ##. #.# #.#",
  S: ".## #.. .#. ..# ##.",
  T: "### .#. .#. .#. .#.",
  X: "#.# #.# .#. #.# #.#",
  Y: "#.# #.# .#. .#. .#.",
  3: "##. ..# .#. ..# ##.",
};

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string>,
  ...children: SVGElement[]
): SVGElementTagNameMap[Tag] {
  const made = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** A path, filled with a colour from palette.css. */
export function filled(colour: string, path: string): SVGPathElement {
  return svg("path", { d: path, fill: `var(--${colour})` });
}

// Each shape is centred on the dot (x, y), so its width and height are odd.

export function disc(x: number, y: number, radius: number): string {
  return symmetricRows(x, y, radius, (row) => Math.floor(Math.sqrt((radius + 0.4) ** 2 - row ** 2)));
}

export function roundedBox(x: number, y: number, halfWidth: number, halfHeight: number): string {
  return symmetricRows(x, y, halfHeight, (row) => halfWidth - (Math.abs(row) === halfHeight ? 1 : 0));
}

/** `rows` holds a `#` for each dot, and a space between rows. */
export function bitmap(x: number, y: number, rows: string): string {
  return rows
    .split(" ")
    .flatMap((row, down, all) =>
      Array.from(row.matchAll(/#+/g), (dots) =>
        run(x - (row.length - 1) / 2 + dots.index, y - (all.length - 1) / 2 + down, dots[0].length),
      ),
    )
    .join("");
}

export function lettering(x: number, y: number, text: string): string {
  const glyphs = Array.from(text.toUpperCase(), (letter) => GLYPHS[letter] ?? "");
  const row = (index: number) =>
    glyphs.map((glyph) => glyph.slice(index * (GLYPH_WIDTH + 1)).slice(0, GLYPH_WIDTH)).join(".");
  return bitmap(x, y, Array.from({ length: GLYPH_HEIGHT }, (_, index) => row(index)).join(" "));
}

function symmetricRows(x: number, y: number, halfHeight: number, halfWidthOf: (row: number) => number): string {
  let path = "";
  for (let row = -halfHeight; row <= halfHeight; row++) {
    const halfWidth = halfWidthOf(row);
    path += run(x - halfWidth, y + row, 2 * halfWidth + 1);
  }
  return path;
}

function run(x: number, y: number, length: number): string {
  return `M${x} ${y}h${length}v1h${-length}z`;
}
