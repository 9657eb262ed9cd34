// The language server, for one project. One worker answers questions and loads each edit. The story's check, which can
// take seconds, runs in another, which the next edit stops.

import { ending, isInProject } from "../project/paths.ts";
import type { Files, Project } from "../project/project.ts";
import { ProgramWorker } from "./program_worker.ts";
import type { Problem } from "./protocol.ts";

const PAUSE_BEFORE_LOAD_MS = 300;
const PAUSE_BEFORE_STORY_MS = 1200;

export interface LanguageListener {
  /** `isComplete` is false while the story is still to be checked. */
  problemsFound(problems: Problem[], isComplete: boolean): void;
  failed(error: unknown): void;
}

export class LanguageClient {
  /** The copies of built-in files that answers have pointed into. */
  readonly builtIns = new Map<string, Uint8Array>();
  /** Whether the last problems that were found are those of the files as they are now. */
  areProblemsCurrent = false;

  readonly #module: Promise<WebAssembly.Module>;
  readonly #project: Project;
  readonly #listener: LanguageListener;
  readonly #stopListening: () => void;
  readonly #unsent = new Set<string>();
  #shown: string | undefined;
  #worker: ProgramWorker | undefined;
  #storyWorker: ProgramWorker | undefined;
  #checking = new AbortController();
  #checkedPaths: string[] | undefined;
  /** They last until the next edit, so that following one to another file does not empty the list. */
  #storyWarnings: Problem[] = [];
  #isClosed = false;

  constructor(module: Promise<WebAssembly.Module>, project: Project, listener: LanguageListener) {
    this.#module = module;
    this.#project = project;
    this.#listener = listener;
    this.#stopListening = project.listen((paths) => {
      for (const path of paths) this.#unsent.add(path);
      if (paths.size > 0) [this.areProblemsCurrent, this.#storyWarnings] = [false, []];
      if (paths.size > 0 || this.#haveOpenPathsChanged()) this.#checkSoon();
    });
  }

  /** The played file and the shown one are those that are checked, with all that they use. */
  show(path: string | undefined): void {
    if (path !== undefined && !isInProject(path)) return;
    this.#shown = path;
    if (this.#haveOpenPathsChanged()) this.#checkSoon();
  }

  /** Rejects with the server's reason if it refuses. */
  async ask<Answer>(method: string, params: object): Promise<Answer> {
    const { result, refusal } = await this.#withWorker((worker) => worker.call("ask", method, params));
    if (refusal !== undefined) throw new Error(refusal);
    return result as Answer;
  }

  close(): void {
    this.#stopListening();
    this.#stopChecking();
    this.#worker?.stop();
    this.#isClosed = true;
  }

  /** A worker that has died is replaced, and the work tried once more. */
  async #withWorker<Result>(work: (worker: ProgramWorker) => Promise<{ result: Result; written: Files }>) {
    const module = await this.#module;
    const attempt = () => work(this.#currentWorker(module));
    return this.#keepBuiltIns(await attempt().catch(attempt));
  }

  #currentWorker(module: WebAssembly.Module): ProgramWorker {
    if (this.#isClosed) throw new Error("the project has been closed");
    if (!this.#worker || this.#worker.hasStopped) this.#worker = this.#startWorker(module);
    this.#worker.tell("store", new Map([...this.#unsent].map((path) => [path, this.#project.read(path)])));
    this.#worker.tell("open", this.#openPaths());
    this.#unsent.clear();
    return this.#worker;
  }

  #startWorker(module: WebAssembly.Module): ProgramWorker {
    const worker = new ProgramWorker(module, this.#project.files());
    worker.tell("startLanguageServer", this.#project.contentFolder);
    return worker;
  }

  #openPaths(): string[] {
    const paths = [...new Set([this.#project.played, this.#shown])].filter((path) => path !== undefined);
    return paths.filter((path) => ending(path) === "ron" && this.#project.has(path));
  }

  #haveOpenPathsChanged(): boolean {
    return this.#openPaths().join("\n") !== this.#checkedPaths?.join("\n");
  }

  #keepBuiltIns<Result>({ result, written }: { result: Result; written: Files }): Result {
    for (const [path, bytes] of written) this.builtIns.set(path, bytes);
    return result;
  }

  #stopChecking(): void {
    this.#checking.abort();
    this.#storyWorker?.stop();
  }

  #checkSoon(): void {
    this.#checkedPaths = this.#openPaths();
    this.#stopChecking();
    const { signal } = (this.#checking = new AbortController());
    this.#check(signal).catch((error: unknown) => {
      if (!signal.aborted) this.#listener.failed(error);
    });
  }

  async #check(signal: AbortSignal): Promise<void> {
    const module = await this.#module;
    await pause(PAUSE_BEFORE_LOAD_MS, signal);
    const problems = await this.#withWorker((worker) => worker.call("check", "load"));
    // A story with an error in it cannot be searched.
    const isComplete = problems.some((problem) => problem.isError);
    this.#report([...problems, ...without(this.#storyWarnings, problems)], isComplete, signal);
    if (isComplete) return;

    await pause(PAUSE_BEFORE_STORY_MS, signal);
    const worker = (this.#storyWorker = this.#startWorker(module));
    worker.tell("open", this.#openPaths());
    const story = await worker.call("check", "story").finally(() => worker.stop());
    this.#report(this.#keepBuiltIns(story), true, signal);
    this.#storyWarnings = without(story.result, problems);
  }

  #report(problems: Problem[], isComplete: boolean, signal: AbortSignal): void {
    signal.throwIfAborted();
    this.areProblemsCurrent = true;
    this.#listener.problemsFound(problems, isComplete);
  }
}

function without(problems: Problem[], others: Problem[]): Problem[] {
  const known = new Set(others.map((problem) => JSON.stringify(problem)));
  return problems.filter((problem) => !known.has(JSON.stringify(problem)));
}

async function pause(milliseconds: number, signal: AbortSignal): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  signal.throwIfAborted();
}
