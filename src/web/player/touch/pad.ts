// The gamepad that the touch controls make. The game reads it once a frame, and a tap can begin and end
// between two frames, so each press waits here until it has been read.

const AXES = 4;
const BUTTONS = 16;

/** From -1 to 1 on each axis, with up positive. */
export type Tilt = readonly [x: number, y: number];
const CENTRED: Tilt = [0, 0];

class PadButton {
  #fingers = 0;
  #unreadPresses = 0;
  #wasReadDown = false;

  press(): void {
    if (this.#fingers++ === 0) this.#unreadPresses++;
  }

  release(): void {
    this.#fingers--;
  }

  read(): boolean {
    if (this.#unreadPresses === 0) {
      this.#wasReadDown = this.#fingers > 0;
    } else {
      // The game must see the button up between two presses.
      this.#wasReadDown = !this.#wasReadDown;
      if (this.#wasReadDown) this.#unreadPresses--;
    }
    return this.#wasReadDown;
  }
}

class PadStick {
  #held: Tilt | undefined;
  #unread: Tilt | undefined;

  tilt(tilt: Tilt): void {
    this.#held = this.#unread = tilt;
  }

  release(): void {
    this.#held = undefined;
  }

  read(): Tilt {
    const tilt = this.#held ?? this.#unread ?? CENTRED;
    this.#unread = undefined;
    return tilt;
  }
}

export class TouchPad {
  readonly sticks = [new PadStick(), new PadStick()] as const;
  readonly #buttons = new Map<number, PadButton>();

  button(index: number): PadButton {
    const button = this.#buttons.get(index) ?? new PadButton();
    this.#buttons.set(index, button);
    return button;
  }

  /** In the form of `GameHost.touchPad`. */
  read(): Float32Array {
    const state = new Float32Array(AXES + BUTTONS);
    state.set(this.sticks.flatMap((stick) => stick.read()));
    for (const [index, button] of this.#buttons) state[AXES + index] = Number(button.read());
    return state;
  }
}
