// Compares what a page shows with what `render` draws.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { REPOSITORY, runNative, scratchFolder } from "./harness.ts";

const { PNG } = createRequire(join(REPOSITORY, "src/web/"))("pngjs") as typeof import("pngjs");

export const FRAME_PIXELS = 128;

export interface Picture {
  width: number;
  height: number;
  /** Red, green, blue and alpha. */
  data: Buffer;
}

export function readPng(bytes: Buffer): Picture {
  return PNG.sync.read(bytes);
}

let renders: string | undefined;

/** The native program's frame, for a FILE and its VIEW. */
export function render(fileAndView: string[], folder?: string): Picture {
  const path = join((renders ??= scratchFolder()), "frame.png");
  runNative(["render", ...fileAndView, "-o", path], folder);
  return readPng(readFileSync(path));
}

/** How many pixels of a square in a screenshot differ from a frame that is enlarged to fill it. */
export function differingPixels(
  screenshot: Picture,
  frame: Picture,
  square = { x: 0, y: 0, size: screenshot.width },
): number {
  const scale = square.size / FRAME_PIXELS;
  const colour = (picture: Picture, x: number, y: number) => picture.data.readUIntBE(4 * (y * picture.width + x), 3);
  let count = 0;
  for (let y = 0; y < square.size; y++) {
    for (let x = 0; x < square.size; x++) {
      const expected = colour(frame, Math.floor(x / scale), Math.floor(y / scale));
      if (colour(screenshot, square.x + x, square.y + y) !== expected) count++;
    }
  }
  return count;
}
