// Turns fingers on the two panels into a gamepad. Touches on the picture itself are the game's to read.

import { svg } from "../pixel_art.ts";
import { drawControl, moveCap } from "./art.ts";
import { type Tilt, TouchPad } from "./pad.ts";
import type { Button, Control, Stick } from "./panels.ts";
import { controlAt, LEFT_PANEL, PANEL_HEIGHT, PANEL_WIDTH, RIGHT_PANEL } from "./panels.ts";

/** The share of a stick's radius at which it is fully tilted. */
const FULL_TILT = 0.7;
/** How far a drag from a button goes before it steers at all, and before it steers fully. */
const STEERING_DOTS = { least: 3, full: 12 };

interface Point {
  x: number;
  y: number;
}

/** What one finger holds, until it lifts. */
interface Grip {
  move(point: Point): void;
  release(): void;
}

export class TouchControls {
  readonly #pad = new TouchPad();
  readonly #grips = new Map<number, Grip>();
  #isUsed: boolean;
  readonly left = this.#makePanel(LEFT_PANEL);
  readonly right = this.#makePanel(RIGHT_PANEL);

  /** On a phone they count as used from the start, so that the first prompts name buttons and not keys. */
  constructor(isPhone: boolean) {
    this.#isUsed = isPhone;
    addEventListener("pointerdown", (event) => (this.#isUsed ||= event.pointerType === "touch"), { capture: true });
    // A finger that lifts while another app is in front is never reported.
    const releaseAll = () => [...this.#grips.keys()].forEach((finger) => this.#release(finger));
    addEventListener("blur", releaseAll);
    document.addEventListener("visibilitychange", releaseAll);
  }

  /** In the form of `GameHost.touchPad`. */
  read(): Float32Array | undefined {
    return this.#isUsed ? this.#pad.read() : undefined;
  }

  #makePanel(controls: Control[]): SVGSVGElement {
    const drawings = new Map(controls.map((control) => [control, drawControl(control)]));
    const viewBox = `0 0 ${PANEL_WIDTH} ${PANEL_HEIGHT}`;
    const panel = svg("svg", { class: "touch-panel", viewBox }, ...drawings.values());
    const pointOf = (event: PointerEvent): Point => {
      const { left, top, width } = panel.getBoundingClientRect();
      const dot = width / PANEL_WIDTH;
      return { x: (event.clientX - left) / dot - 0.5, y: (event.clientY - top) / dot - 0.5 };
    };

    panel.addEventListener("pointerdown", (event) => {
      const point = pointOf(event);
      const control = controlAt(controls, point.x, point.y);
      const drawing = control && drawings.get(control);
      if (!drawing) return;
      this.#isUsed = true;
      this.#release(event.pointerId);
      panel.setPointerCapture(event.pointerId);
      const grip =
        control.kind === "stick" ? this.#gripStick(control, drawing) : this.#gripButton(control, drawing, point);
      grip.move(point);
      this.#grips.set(event.pointerId, grip);
    });
    panel.addEventListener("pointermove", (event) => this.#grips.get(event.pointerId)?.move(pointOf(event)));
    for (const type of ["pointerup", "pointercancel", "lostpointercapture"] as const) {
      panel.addEventListener(type, (event) => this.#release(event.pointerId));
    }
    return panel;
  }

  #release(finger: number): void {
    this.#grips.get(finger)?.release();
    this.#grips.delete(finger);
  }

  #gripStick(stick: Stick, drawing: SVGGElement): Grip {
    const padStick = this.#pad.sticks[stick.index];
    return {
      move(point) {
        const tilt = tiltBetween(stick, point, stick.radius * FULL_TILT);
        padStick.tilt(tilt);
        moveCap(drawing, stick, tilt);
      },
      release() {
        padStick.release();
        moveCap(drawing, stick, [0, 0]);
      },
    };
  }

  #gripButton(button: Button, drawing: SVGGElement, start: Point): Grip {
    const [padButton, rightStick] = [this.#pad.button(button.index), this.#pad.sticks[1]];
    let isSteering = false;
    padButton.press();
    drawing.classList.add("pressed");
    return {
      move(point) {
        isSteering ||= !!button.steers && Math.hypot(point.x - start.x, point.y - start.y) > STEERING_DOTS.least;
        if (isSteering) rightStick.tilt(tiltBetween(start, point, STEERING_DOTS.full));
      },
      release() {
        padButton.release();
        if (isSteering) rightStick.release();
        drawing.classList.remove("pressed");
      },
    };
  }
}

function tiltBetween(centre: Point, finger: Point, fullDots: number): Tilt {
  const [right, up] = [finger.x - centre.x, centre.y - finger.y];
  const scale = Math.max(fullDots, Math.hypot(right, up));
  return [right / scale, up / scale];
}
