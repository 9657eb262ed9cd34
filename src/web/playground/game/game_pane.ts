// The running game, and what it prints. A new frame is a new run of `play`.

import { urlOf } from "../program/build_info.ts";
import { toArgument } from "../project/paths.ts";
import type { SavedProject } from "../project/saved_project.ts";
import { byId, element } from "../ui/dom.ts";
import type { GameFrame } from "./frame_setup.ts";
import { GameDisk } from "./game_disk.ts";

const MOST_MESSAGES = 100;

export class GamePane {
  readonly #module: Promise<WebAssembly.Module>;
  readonly #onWindow: (window: Window) => void;
  readonly #pane = byId("game");
  #frame: GameFrame | undefined;
  #disk: GameDisk | undefined;

  constructor(module: Promise<WebAssembly.Module>, onWindow: (window: Window) => void) {
    this.#module = module;
    this.#onWindow = onWindow;
  }

  async play({ id, project }: SavedProject): Promise<void> {
    const { played } = project;
    const disk = (this.#disk = new GameDisk(project));
    this.#frame?.remove();
    this.#frame = undefined;
    showKeyboard(false);
    byId("output").replaceChildren();
    byId("played").textContent = played ?? "nothing";
    this.#pane.dataset.state = played === undefined ? "idle" : "starting";
    // The page has already said why the module is missing.
    const module = await this.#module.catch(() => undefined);
    if (played === undefined || !module || disk !== this.#disk) return;

    const frame: GameFrame = element("iframe", { title: "The game", src: urlOf("game.html"), allowFullscreen: true });
    frame.setup = {
      module,
      disk,
      arguments: ["play", toArgument(played), ...project.contentFlags],
      identity: `playground-${id}`,
      onOutput: (text) => this.#print(text),
      onStarted: (outcome) => (this.#pane.dataset.state = outcome),
      onWindow: (window) => {
        for (const type of ["focus", "blur"]) window.addEventListener(type, () => showKeyboard(type === "focus"));
        this.#onWindow(window);
      },
    };
    this.#frame = frame;
    byId("screen").append(frame);
  }

  noteTyping(): void {
    this.#disk?.noteTyping();
  }

  focus(): void {
    this.#frame?.focus();
    this.#canvas()?.focus();
  }

  /** Presses F8, for those who have no such key or whose keyboard is in the text. */
  toggleEditor(): void {
    this.focus();
    for (const type of ["keydown", "keyup"]) {
      this.#canvas()?.dispatchEvent(new (this.#frameWindow().KeyboardEvent)(type, { key: "F8", code: "F8" }));
    }
  }

  #frameWindow(): typeof globalThis {
    return this.#frame?.contentDocument?.defaultView ?? window;
  }

  #canvas(): HTMLCanvasElement | undefined {
    return this.#frame?.contentDocument?.querySelector("canvas") ?? undefined;
  }

  #print(text: string): void {
    const output = byId("output");
    const message = element("div", {}, text.trimEnd());
    output.append(message);
    while (output.childElementCount > MOST_MESSAGES) output.firstElementChild?.remove();
    output.scrollTop = message.offsetTop;
  }
}

/** CSS cannot tell that a frame has the focus. */
function showKeyboard(isInGame: boolean): void {
  byId("screen").classList.toggle("has-keyboard", isInGame);
}
