// Runs the program's commands. Each has a worker of its own, so none can harm the project or the next command.

import type { Files } from "../project/project.ts";
import { ProgramWorker } from "./program_worker.ts";
import type { CommandResult } from "./protocol.ts";

export class Commands {
  readonly #module: Promise<WebAssembly.Module>;

  constructor(module: Promise<WebAssembly.Module>) {
    this.#module = module;
  }

  /** Rejects with the command's own messages if it fails. */
  async run(commandLine: string[], files: Files = new Map()): Promise<CommandResult & { written: Files }> {
    const worker = new ProgramWorker(await this.#module, files);
    try {
      const { result, written } = await worker.call("run", commandLine);
      if (result.status !== 0) throw new Error(result.messages.trim());
      return { ...result, written };
    } finally {
      worker.stop();
    }
  }
}
