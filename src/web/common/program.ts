// Starts the WebAssembly build of `dark-streets`, which `scripts/web` leaves in target/wasm.

import init, { LanguageServer, playerVersion, run } from "../../../target/wasm/dark_streets.js";
import type { Host } from "./host.ts";

export type { LanguageServer };

export interface Program {
  /** Runs a command line, without the program's name, and gives its exit status. */
  run: (commandLine: string[]) => number;
  playerVersion: () => string;
  LanguageServer: typeof LanguageServer;
}

/** The bindings hold one instance, so a page, frame or worker has one program. A second call only changes its host. */
export async function loadProgram(module: WebAssembly.Module, host: Host): Promise<Program> {
  Object.assign(globalThis, { darkStreetsHost: host });
  await init({ module_or_path: module });
  return { run, playerVersion, LanguageServer };
}
