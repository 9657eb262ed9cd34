// The script of an exported page: finds the game that `export` put in the page, and plays it.

import { MemoryDisk, PROJECT_FOLDER } from "../../common/disk.ts";
import { stringToBytes } from "../bytes.ts";
import { type Failure, showFailure } from "../failure.ts";
import { playGame, type PlayOptions } from "../play.ts";
import { addStyles } from "../styles.ts";
import { compileEmbeddedModule, DamagedPage } from "./embedded_module.ts";
import { Progress } from "./progress.ts";

/** As `export` writes it. */
interface ExportedGame {
  identity: string;
  arguments: string[];
  /** In base64. */
  zip: string;
}

function readGame(json: string): Omit<PlayOptions, "module"> {
  try {
    const game = JSON.parse(json) as ExportedGame;
    const disk = new MemoryDisk();
    disk.write(`${PROJECT_FOLDER}/game.zip`, stringToBytes(atob(game.zip)));
    return { disk, arguments: game.arguments, identity: game.identity };
  } catch (error) {
    throw new DamagedPage(String(error));
  }
}

function fail(failure: Failure, detail?: string): void {
  addStyles();
  showFailure(failure, detail);
}

async function main(progress: Progress): Promise<void> {
  const json = document.getElementById("game")?.textContent ?? "";
  const isEmpty = json.startsWith("%");
  if (isEmpty || typeof WebAssembly === "undefined") {
    fail(isEmpty ? "noGame" : "noWebAssembly");
    return;
  }
  try {
    const game = readGame(json);
    const module = await compileEmbeddedModule((share) => progress.showModule(share));
    await progress.showStarting();
    await playGame({ ...game, module });
  } catch (error) {
    if (error instanceof DamagedPage) fail("damaged", error.message);
    else fail("notCompiled", String(error));
  }
}

const progress = new Progress();
void main(progress).finally(() => progress.remove());
