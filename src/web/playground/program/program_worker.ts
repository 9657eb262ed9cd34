// The page's end of one worker.

import { urlOf } from "./build_info.ts";
import type { Files } from "../project/project.ts";
import type { Call, Calls, Reply } from "./protocol.ts";

/** A worker that runs out of memory can end without a word. */
const LONGEST_CALL_MS = 300_000;

type Outcome<Name extends keyof Calls> = Promise<{ result: Awaited<ReturnType<Calls[Name]>>; written: Files }>;

export class ProgramWorker {
  readonly #worker = new Worker(urlOf("worker.js"), { type: "module" });
  readonly #waiting: ((reply: Reply) => void)[] = [];
  #failure: string | undefined;

  constructor(module: WebAssembly.Module, files: Files) {
    this.#worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ("failure" in data) this.stop(data.failure);
      else this.#waiting.shift()?.(data);
    };
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.stop(event.message || "worker.js could not be fetched");
    };
    this.tell("start", module);
    this.tell("store", files);
  }

  get hasStopped(): boolean {
    return this.#failure !== undefined;
  }

  call<Name extends keyof Calls>(name: Name, ...parameters: Parameters<Calls[Name]>): Outcome<Name> {
    if (this.#failure !== undefined) return Promise.reject(new Error(this.#failure));
    this.#worker.postMessage({ name, parameters } satisfies Call);
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => this.stop("it gave no answer in five minutes"), LONGEST_CALL_MS);
      this.#waiting.push((reply) => {
        clearTimeout(timer);
        if ("failure" in reply) reject(new Error(reply.failure));
        else resolve(reply as Awaited<Outcome<Name>>);
      });
    });
  }

  /** A call with no result. If it fails, so does the next one. */
  tell<Name extends keyof Calls>(name: Name, ...parameters: Parameters<Calls[Name]>): void {
    this.call(name, ...parameters).catch(() => undefined);
  }

  stop(reason = "it was stopped"): void {
    this.#worker.terminate();
    this.#failure ??= reason;
    for (const settle of this.#waiting.splice(0)) settle({ failure: reason });
  }
}
