// Where the picture, the touch controls and a notice go. Lengths are in device pixels, so all are whole.

import { PANEL_HEIGHT, PANEL_WIDTH } from "./touch/panels.ts";

export const FRAME_PIXELS = 128;
/** The CSS pixels that one dot of the touch controls' art may span. Any smaller, and thumbs miss the buttons. */
const DOT_CSS_PIXELS = { least: 2.25, most: 4 };

export interface Rectangle {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Layout {
  picture: Rectangle;
  panels?: { left: Rectangle; right: Rectangle };
}

/** The largest whole multiple of the frame that fits, centred. */
export function pictureAlone(area: Rectangle): Layout {
  return { picture: centredSquare(area, pictureSize(area.width, area.height)) };
}

/** Puts the touch controls below the picture or on both sides of it, whichever leaves the picture larger. */
export function pictureWithPanels(area: Rectangle, pixelRatio: number): Layout {
  const leastDot = Math.max(1, Math.floor(DOT_CSS_PIXELS.least * pixelRatio));
  const dotFor = (width: number, height: number) =>
    Math.max(1, Math.floor(Math.min(width / PANEL_WIDTH, height / PANEL_HEIGHT, DOT_CSS_PIXELS.most * pixelRatio)));
  const sizeAbove = pictureSize(area.width, area.height - leastDot * PANEL_HEIGHT);
  const sizeBetween = pictureSize(area.width - 2 * leastDot * PANEL_WIDTH, area.height);

  if (sizeAbove > sizeBetween || (sizeAbove === sizeBetween && area.height > area.width)) {
    const dot = dotFor(area.width / 2, area.height - sizeAbove);
    const margin = Math.floor(Math.max(0, area.height - sizeAbove - dot * PANEL_HEIGHT) / 3);
    const above = { ...area, height: area.height - dot * PANEL_HEIGHT - margin };
    return { picture: centredSquare(above, sizeAbove), panels: cornerPanels(area, dot, margin) };
  }
  const dot = dotFor((area.width - sizeBetween) / 2, area.height);
  const margin = Math.floor((area.height - dot * PANEL_HEIGHT) / 3);
  return { picture: centredSquare(area, sizeBetween), panels: cornerPanels(area, dot, margin) };
}

function pictureSize(width: number, height: number): number {
  return Math.max(1, Math.floor(Math.min(width, height) / FRAME_PIXELS)) * FRAME_PIXELS;
}

function centredSquare(area: Rectangle, size: number): Rectangle {
  const inset = (length: number) => Math.max(0, Math.floor((length - size) / 2));
  return { x: area.x + inset(area.width), y: area.y + inset(area.height), width: size, height: size };
}

/** The bottom corners are where thumbs rest. */
function cornerPanels(area: Rectangle, dot: number, bottomMargin: number) {
  const [width, height] = [dot * PANEL_WIDTH, dot * PANEL_HEIGHT];
  const y = area.y + area.height - height - bottomMargin;
  return { left: { x: area.x, y, width, height }, right: { x: area.x + area.width - width, y, width, height } };
}
