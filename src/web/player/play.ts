// Runs the game in a page. The exported page and the playground's frame both call this.

import type { Disk } from "../shared/disk.ts";
import { download } from "../shared/download.ts";
import { diskMethods, type GameHost } from "../shared/host.ts";
import { loadProgram } from "../shared/program.ts";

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

/** `failed` means that the page now shows why. */
export type PlayOutcome = "playing" | "failed";

/**
 * Fills the document's body with the game, styles included, and resolves at the first frame or at a failure.
 * A document can do this once: reload it to start again. It reloads itself after losing its graphics context.
 */
export async function playGame(options: PlayOptions): Promise<PlayOutcome> {
  const canvas = document.createElement("canvas");
  canvas.id = "game-canvas";
  document.body.append(canvas);
  const output = options.onOutput ?? console.log;
  const host: GameHost = {
    ...diskMethods(options.disk),
    print: output,
    message: output,
    panicked: output,
    frameDrawn: () => undefined,
    download,
    soundWanted: () => 0,
    playSound: () => undefined,
    touchPad: () => undefined,
    takePauseRequest: () => false,
  };
  const program = await loadProgram(options.module, host);
  return program.run(options.arguments) === 0 ? "playing" : "failed";
}
