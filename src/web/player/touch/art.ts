// Draws the touch controls. In each, the part of class `cap` is the one that moves.

import { bitmap, disc, filled, lettering, roundedBox, svg } from "../pixel_art.ts";
import type { Button, Control, Stick } from "./panels.ts";

const BOX_COLOURS = ["dark-blue", "darker-blue", "light-grey"] as const;
const CAP_RADIUS = 8;
const STICK_ICONS = [
  // A walker, and an eye.
  "...#... ....... ..###.. .#.#.#. ...#... ..#.#.. ..#.#..",
  "..#####.. .#.....#. #..###..# #..###..# #..###..# .#.....#. ..#####..",
] as const;

export function drawControl(control: Control): SVGGElement {
  const parts = control.kind === "stick" ? stickParts(control) : buttonParts(control);
  return svg("g", { class: control.kind, role: "button", "aria-label": control.name }, ...parts);
}

/** Shows a stick's cap at a tilt, in whole dots. */
export function moveCap(drawing: SVGGElement, stick: Stick, [x, y]: readonly [number, number]): void {
  const travel = stick.radius - CAP_RADIUS;
  const offset = `translate(${Math.round(x * travel)} ${Math.round(-y * travel)})`;
  drawing.querySelector(".cap")?.setAttribute("transform", offset);
}

function buttonParts({ name, x, y, halfWidth, halfHeight, colours }: Button): SVGElement[] {
  const [face, side, letters] = colours ?? BOX_COLOURS;
  const shape = (down: number) =>
    colours ? disc(x, y + down, halfWidth) : roundedBox(x, y + down, halfWidth, halfHeight);
  return [
    filled(side, shape(1) + shape(2)),
    svg("g", { class: "cap" }, filled(face, shape(0)), filled(letters, lettering(x, y, name))),
  ];
}

function stickParts({ index, x, y, radius }: Stick): SVGElement[] {
  const reach = radius - 4;
  const arrows =
    bitmap(x, y - reach, "..#.. .###. #####") +
    bitmap(x, y + reach, "##### .###. ..#..") +
    bitmap(x - reach, y, "..# .## ### .## ..#") +
    bitmap(x + reach, y, "#.. ##. ### ##. #..");
  return [
    filled("dark-blue", disc(x, y, radius)),
    filled("darker-blue", disc(x, y, radius - 1)),
    filled("dark-blue", arrows),
    svg(
      "g",
      { class: "cap" },
      filled("darker-grey", disc(x, y + 2, CAP_RADIUS)),
      filled("lavender", disc(x, y, CAP_RADIUS)),
      filled("white", bitmap(x, y, STICK_ICONS[index])),
    ),
  ];
}
