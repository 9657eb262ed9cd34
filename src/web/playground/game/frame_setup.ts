import type { Disk } from "../../common/disk.ts";
import type { PlayOutcome } from "../../player/play.ts";

/** What the page hands to the game's frame. */
export interface FrameSetup {
  module: WebAssembly.Module;
  disk: Disk;
  arguments: string[];
  identity: string;
  onOutput: (text: string) => void;
  onStarted: (outcome: PlayOutcome) => void;
  /** Lets the page listen for keys and dropped files over the game. */
  onWindow: (window: Window) => void;
}

/** The setup is kept on the `<iframe>`, where the frame finds it again if it reloads itself. */
export type GameFrame = HTMLIFrameElement & { setup?: FrameSetup };
