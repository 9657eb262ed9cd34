// The page's elements, kept in their places as the window, the zoom and the means of input change.

import { element } from "./element.ts";
import { fullscreenButton } from "./input/fullscreen.ts";
import { type Layout, pictureAlone, pictureWithPanels, type Rectangle } from "./layout.ts";
import { TouchControls } from "./touch/controls.ts";
import { FULLSCREEN_SLOT, PANEL_WIDTH } from "./touch/panels.ts";

const NOTICE_MS = 15_000;
const NOTICE_COLUMN_CSS_PIXELS = { least: 180, most: 320 };
const FULLSCREEN_CSS_PIXELS = 33;
/** A length that is whole in device pixels can come back from CSS a little short. */
const ROUNDING_PIXELS = 0.05;

export class Screen {
  readonly canvas = element("canvas", { id: "game-canvas", tabIndex: 0, role: "application", ariaLabel: "The game" });
  readonly #isPhone = matchMedia("(pointer: coarse)").matches;
  readonly touch = new TouchControls(this.#isPhone);
  readonly #fullscreen = fullscreenButton();
  readonly #notice = element("p", { id: "notice", role: "status", hidden: true, onclick: () => this.#hideNotice() });
  /** Measures the part of the window that no notch or rounded corner hides. */
  readonly #safeArea = element("div", { id: "safe-area" });
  readonly #stage = element("main", { id: "stage" }, this.#safeArea, this.canvas, this.#fullscreen, this.#notice);
  #showsPanels = this.#isPhone;

  constructor() {
    this.#fullscreen.before(this.touch.left, this.touch.right);
    document.body.prepend(this.#stage);
    this.#arrange();
    // Zooming a frame in Firefox changes its device pixels later than its ratio, and its CSS size not at all.
    const box =
      "devicePixelContentBoxSize" in ResizeObserverEntry.prototype ? "device-pixel-content-box" : "content-box";
    new ResizeObserver(() => this.#arrange()).observe(this.#safeArea, { box });
    onPixelRatioChange(() => this.#arrange());
    // A laptop with a touch screen shows the controls only while it is played by touch.
    addEventListener("touchend", () => this.#showPanels(true));
    addEventListener("keydown", () => this.#showPanels(this.#isPhone));
  }

  /** Says something beside the picture, for a while or until it is clicked. */
  notify(text: string): void {
    this.#notice.hidden = false;
    this.#notice.textContent = text;
    this.#arrange();
    setTimeout(() => this.#hideNotice(), NOTICE_MS);
  }

  /** For when the game has stopped. */
  hide(): void {
    this.#stage.style.visibility = "hidden";
  }

  #hideNotice(): void {
    this.#notice.hidden = true;
    this.#arrange();
  }

  #showPanels(shown: boolean): void {
    if (shown === this.#showsPanels) return;
    this.#showsPanels = shown;
    this.#arrange();
  }

  #arrange(): void {
    const area = inDevicePixels(this.#safeArea.getBoundingClientRect());
    const layOut = (within: Rectangle) =>
      this.#showsPanels ? pictureWithPanels(within, devicePixelRatio) : pictureAlone(within);
    const noticeHeight = this.#placeNotice(area, layOut(area));
    const layout = layOut({ ...area, y: area.y + noticeHeight, height: area.height - noticeHeight });

    place(this.canvas, layout.picture);
    this.#stage.classList.toggle("touch", this.#showsPanels);
    if (layout.panels) {
      place(this.touch.left, layout.panels.left);
      place(this.touch.right, layout.panels.right);
    }
    this.#placeFullscreenButton(area, layout);
  }

  /** A notice never covers the picture. Gives the height that it takes, if there is no room beside the picture. */
  #placeNotice(area: Rectangle, { picture, panels }: Layout): number {
    if (this.#notice.hidden) return 0;
    const margin = (picture.x - area.x) / devicePixelRatio;
    const isBeside = !panels && margin >= NOTICE_COLUMN_CSS_PIXELS.least;
    const width = isBeside ? Math.min(margin, NOTICE_COLUMN_CSS_PIXELS.most) : area.width / devicePixelRatio;
    this.#notice.style.width = `${width}px`;
    return isBeside ? 0 : Math.ceil(this.#notice.getBoundingClientRect().height * devicePixelRatio);
  }

  #placeFullscreenButton(area: Rectangle, { picture, panels }: Layout): void {
    const dot = panels ? panels.left.width / PANEL_WIDTH : 0;
    const size = panels ? FULLSCREEN_SLOT.size * dot : Math.round(FULLSCREEN_CSS_PIXELS * devicePixelRatio);
    const x = panels ? panels.left.x + FULLSCREEN_SLOT.x * dot : area.x + area.width - size;
    const y = panels ? panels.left.y + FULLSCREEN_SLOT.y * dot : area.y + area.height - size;
    place(this.#fullscreen, { x, y, width: size, height: size });
    const coversPicture = !panels && x < picture.x + picture.width && y < picture.y + picture.height;
    this.#fullscreen.classList.toggle("no-room", coversPicture);
  }
}

function inDevicePixels({ left, top, right, bottom }: DOMRect): Rectangle {
  const [x, y] = [Math.round(left * devicePixelRatio), Math.round(top * devicePixelRatio)];
  const whole = (length: number) => Math.floor(length * devicePixelRatio + ROUNDING_PIXELS);
  return { x, y, width: whole(right) - x, height: whole(bottom) - y };
}

/** Sets variables that player.css reads, since winit writes its own size into the canvas's style. */
function place(target: HTMLElement | SVGElement, rectangle: Rectangle): void {
  for (const name of ["x", "y", "width", "height"] as const) {
    target.style.setProperty(`--${name}`, `${rectangle[name] / devicePixelRatio}px`);
  }
}

/** Moving to another monitor can change the ratio without changing the window's size. */
function onPixelRatioChange(listener: () => void): void {
  const changed = () => {
    listener();
    onPixelRatioChange(listener);
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { once: true });
}
