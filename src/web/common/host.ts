// What the WebAssembly program asks of the page, through the global `darkStreetsHost`.

import type { Disk } from "./disk.ts";

/** What every command needs. Arrays that the program passes are copies, which the host may keep. */
export interface Host extends Disk {
  /** Standard output, without the last line's end. */
  print(text: string): void;
  /** Standard error, likewise. */
  message(text: string): void;
  /** The program cannot be called again after this. */
  panicked(text: string): void;
}

/** What `play` needs as well. */
export interface GameHost extends Host {
  frameDrawn(): void;
  /** Offers a screenshot, a GIF or a saved island to the visitor. */
  download(name: string, bytes: Uint8Array): void;
  /** Asked each frame: how many stereo sample frames to mix now. */
  soundWanted(): number;
  /** That many sample frames, interleaved, at 44,100 Hz. */
  playSound(samples: Float32Array): void;
  /**
   * Asked each frame: the touch controls as a gamepad, or undefined until they are in use. The left and right
   * sticks' x and y (up is positive) come first, and then the 16 buttons of the W3C's standard layout.
   */
  touchPad(): Float32Array | undefined;
  /** Asked each frame. True opens the pause menu. */
  takePauseRequest(): boolean;
}

/** A disk's methods as a plain object, to spread into a host. */
export function diskMethods(disk: Disk): Disk {
  return {
    stamp: (path) => disk.stamp(path),
    read: (path) => disk.read(path),
    list: (folder) => disk.list(folder),
    write: (path, bytes) => disk.write(path, bytes),
    remove: (path) => disk.remove(path),
  };
}
