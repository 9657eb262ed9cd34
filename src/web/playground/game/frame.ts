// The entry point of the game's frame.

import { playGame } from "../../player/play.ts";
import { diskMethods } from "../../common/host.ts";
import type { GameFrame } from "./frame_setup.ts";

const setup = (frameElement as GameFrame | null)?.setup;
if (setup) {
  const { disk, identity, onOutput } = setup;
  setup.onWindow(window);
  // The page's objects fail this frame's `instanceof`, so each is made again here.
  const outcome = await playGame({
    module: structuredClone(setup.module),
    disk: {
      ...diskMethods(disk),
      list: (folder) => [...disk.list(folder)],
      read(path) {
        const bytes = disk.read(path);
        return bytes && new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);
      },
      write(path, bytes) {
        try {
          disk.write(path, bytes);
        } catch (error) {
          throw new Error((error as Error).message, { cause: error });
        }
      },
    },
    arguments: [...setup.arguments],
    identity,
    takeFocus: false,
    onOutput,
  });
  setup.onStarted(outcome);
} else {
  location.replace(".");
}
