// What is on the two panels of touch controls. Lengths are in dots of their art, and positions are centres.

export const PANEL_WIDTH = 64;
export const PANEL_HEIGHT = 88;

export interface Stick {
  kind: "stick";
  name: string;
  /** 0 is the gamepad's left stick, and 1 its right. */
  index: 0 | 1;
  x: number;
  y: number;
  radius: number;
}

export interface Button {
  kind: "button";
  /** As the game's prompts name it. */
  name: string;
  /** Its place in the W3C's standard gamepad. */
  index: number;
  x: number;
  y: number;
  halfWidth: number;
  halfHeight: number;
  /** A round button's face, side and letter. Any other is a grey box. */
  colours?: [string, string, string];
  /** Run and Crouch are held by the thumb that also looks, so dragging from them moves the right stick. */
  steers?: boolean;
}

export type Control = Stick | Button;

function box(name: string, index: number, x: number, y: number, halfWidth = 8): Button {
  return { kind: "button", name, index, x, y, halfWidth, halfHeight: 5 };
}

function round(name: string, index: number, x: number, y: number, colours: [string, string, string]): Button {
  return { kind: "button", name, index, x, y, halfWidth: 7, halfHeight: 7, colours };
}

export const LEFT_PANEL: Control[] = [
  box("LT", 6, 11, 9),
  box("LB", 4, 31, 9),
  box("L3", 10, 51, 9),
  box("Back", 8, 12, 24, 9),
  box("Start", 9, 35, 24, 11),
  { kind: "stick", name: "Left stick", index: 0, x: 28, y: 60, radius: 22 },
];

/** The top left corner and the side of the left panel's gap for the fullscreen button. */
export const FULLSCREEN_SLOT = { x: 49, y: 19, size: 11 };

export const RIGHT_PANEL: Control[] = [
  box("R3", 11, 12, 9),
  box("RB", 5, 32, 9),
  { ...box("RT", 7, 52, 9), steers: true },
  { ...round("B", 1, 10, 71, ["red", "dark-purple", "white"]), steers: true },
  round("A", 0, 12, 51, ["medium-green", "blue-green", "white"]),
  round("X", 2, 26, 35, ["blue", "true-blue", "white"]),
  round("Y", 3, 47, 31, ["orange", "brown", "brownish-black"]),
  { kind: "stick", name: "Right stick", index: 1, x: 42, y: 64, radius: 18 },
];

/** How far beyond a control's edge a touch still counts. */
const SLOP_DOTS = 6;

/** The control whose edge is nearest to a point, if any is near. */
export function controlAt(panel: Control[], x: number, y: number): Control | undefined {
  const gap = (control: Control) => {
    const [across, down] = [Math.abs(x - control.x), Math.abs(y - control.y)];
    if (control.kind === "stick") return Math.hypot(across, down) - control.radius;
    if (control.colours) return Math.hypot(across, down) - control.halfWidth;
    return Math.max(across - control.halfWidth, down - control.halfHeight);
  };
  return panel.filter((control) => gap(control) <= SLOP_DOTS).sort((a, b) => gap(a) - gap(b))[0];
}
