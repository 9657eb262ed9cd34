// Runs the game in a page. The exported page and the playground's frame both call this.

import type { Disk } from "../common/disk.ts";
import { download } from "../common/download.ts";
import type { GameHost } from "../common/host.ts";
import { loadProgram } from "../common/program.ts";
import { type Failure, showFailure } from "./failure.ts";
import { releaseInput, shareKeyboard } from "./input/keyboard.ts";
import { sharePointer } from "./input/pointer.ts";
import { Recovery } from "./storage/recovery.ts";
import { Screen } from "./screen.ts";
import { Sound } from "./sound/sound.ts";
import { BrowserStorage, mountStorage } from "./storage/storage.ts";
import { addStyles } from "./styles.ts";
import { hidePixelRatioChanges, isEventLoopStart } from "./winit.ts";

export interface PlayOptions {
  module: WebAssembly.Module;
  /** Everything but /storage/, which the player keeps in the browser's storage. */
  disk: Disk;
  /** Such as `["play", "game.zip"]`. */
  arguments: string[];
  /** Games with different identities have different saves and settings. */
  identity: string;
  /** Whether to take the keyboard at the start, without a click. True by default. */
  takeFocus?: boolean;
  /** Receives standard output and standard error, which otherwise go to the console. */
  onOutput?: (text: string) => void;
}

/** `failed` means that the page now shows why, or is reloading. */
export type PlayOutcome = "playing" | "failed";

/**
 * Fills the document's body with the game, styles included, and resolves at the first frame or at a failure.
 * A document can do this once: reload it to start again. It reloads itself after losing its graphics context.
 */
export function playGame(options: PlayOptions): Promise<PlayOutcome> {
  addStyles();
  return new Promise((resolve) => void new Player(options, resolve).start());
}

class Player {
  readonly #options: PlayOptions;
  readonly #settle: (outcome: PlayOutcome) => void;
  readonly #screen = new Screen();
  readonly #sound = new Sound();
  readonly #recovery: Recovery;
  /** winit asks the canvas for its context with these same attributes, and so gets this one. */
  readonly #graphics = this.#screen.canvas.getContext("webgl2", { antialias: false });
  /** Standard error up to the first frame, which is the reason if there never is one. */
  #startMessages = "";
  #state: "starting" | "playing" | "stopped" = "starting";
  #wantsPause = false;

  constructor(options: PlayOptions, settle: (outcome: PlayOutcome) => void) {
    this.#options = options;
    this.#settle = settle;
    this.#recovery = new Recovery(options.identity);
  }

  async start(): Promise<void> {
    if (!this.#graphics) {
      this.#stop("noWebGl");
      return;
    }
    const { canvas } = this.#screen;
    const { module, arguments: commandLine, takeFocus = true } = this.#options;
    shareKeyboard(canvas, !commandLine[1]?.endsWith(".zip"));
    sharePointer(canvas);
    hidePixelRatioChanges();
    canvas.addEventListener("webglcontextlost", () => this.#stop("graphicsLost"));
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) return;
      this.#wantsPause = true;
      releaseInput(canvas);
    });
    // A trap, such as running out of memory, ends the program without a panic.
    addEventListener("error", ({ error }) => {
      if (error instanceof WebAssembly.RuntimeError) this.#stop("crashed", String(error));
    });
    // winit focuses the canvas as it starts, which would take the caret from whoever is typing beside the game.
    if (!takeFocus) canvas.focus = () => undefined;

    try {
      const program = await loadProgram(module, this.#host());
      const resumes = this.#recovery.isResuming && !commandLine.includes("--continue");
      program.run(resumes ? [...commandLine, "--continue"] : commandLine);
      // `play` returns only if it fails.
      this.#stop("commandFailed", this.#startMessages);
    } catch (error) {
      if (!isEventLoopStart(error)) this.#stop("crashed", String(error));
    }
  }

  #host(): GameHost {
    const { disk, identity, onOutput = console.log } = this.#options;
    return {
      ...mountStorage(disk, new BrowserStorage(identity, (text) => this.#screen.notify(text))),
      print: onOutput,
      message: (text) => {
        if (this.#state === "starting") this.#startMessages += `${text}\n`;
        onOutput(text);
      },
      panicked: (text) => {
        onOutput(text);
        this.#stop("crashed", text);
      },
      frameDrawn: () => {
        if (this.#state === "starting") this.#beginPlaying();
      },
      download,
      soundWanted: () => this.#sound.wanted(),
      playSound: (samples) => this.#sound.play(samples),
      touchPad: () => this.#screen.touch.read(),
      takePauseRequest: () => {
        const wanted = this.#wantsPause;
        this.#wantsPause = false;
        return wanted;
      },
    };
  }

  #beginPlaying(): void {
    const { canvas } = this.#screen;
    this.#state = "playing";
    Reflect.deleteProperty(canvas, "focus");
    // This is inside a frame, and winit must not be given an event until that has ended.
    queueMicrotask(() => {
      if (this.#options.takeFocus ?? true) canvas.focus({ preventScroll: true });
      // winit began to listen only after it had focused the canvas.
      if (document.activeElement === canvas) canvas.dispatchEvent(new FocusEvent("focus"));
    });
    this.#settle("playing");
  }

  #stop(failure: Failure, detail?: string): void {
    if (this.#state === "stopped") return;
    this.#state = "stopped";
    this.#sound.stop();
    this.#screen.hide();
    if (document.pointerLockElement) document.exitPointerLock();
    // Bevy may panic over a lost context before the canvas has reported it.
    if (!this.#graphics?.isContextLost()) showFailure(failure, detail);
    else if (!this.#recovery.reload()) showFailure("graphicsLost");
    this.#settle("failed");
  }
}
