// The loading screen, whose markup is in page.html.

/** Starting the game blocks the page's scripts, but a CSS transition goes on moving. */
const STARTING_TRANSITION = "transform 6s cubic-bezier(0.1, 0.7, 0.2, 1)";
/** How much of the bar stands for reading and compiling the module. */
const MODULE_SHARE = 0.8;

export class Progress {
  readonly #bar = document.getElementById("progress");
  readonly #lit = this.#bar?.querySelector("div");

  constructor() {
    document.getElementById("loading-title")?.replaceChildren(document.title);
  }

  /** `share` is how much of the module has been read, from 0 to 1. */
  showModule(share: number): void {
    this.#show(share * MODULE_SHARE);
  }

  /** Resolves once the bar has been drawn on its way to the end. */
  async showStarting(): Promise<void> {
    this.#lit?.style.setProperty("transition", STARTING_TRANSITION);
    this.#show(1);
    if (!document.hidden) await new Promise(requestAnimationFrame);
    await nextTask();
  }

  remove(): void {
    document.getElementById("loading")?.remove();
  }

  #show(share: number): void {
    this.#bar?.setAttribute("aria-valuenow", String(Math.round(share * 100)));
    this.#lit?.style.setProperty("transform", `scaleX(${share})`);
  }
}

/** Lets the browser draw. Unlike a timer, this is not slowed in a hidden tab. */
export function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(undefined);
  return new Promise((resolve) => (port1.onmessage = resolve));
}
