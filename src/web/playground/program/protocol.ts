// What the page and its workers say to each other.

import type { Range, TextEdit } from "vscode-languageserver-types";
import type { FileChanges, Files } from "../project/project.ts";

export interface Problem {
  path: string;
  range: Range;
  isError: boolean;
  message: string;
  fixes: { title: string; edits: TextEdit[] }[];
}

export interface CommandResult {
  status: number;
  printed: string;
  messages: string;
  /** The files that the command read. */
  read: Set<string>;
}

/** What a worker can be asked to do. */
export interface Calls {
  start(module: WebAssembly.Module): Promise<void>;
  store(changes: FileChanges): void;
  run(commandLine: string[]): CommandResult;
  startLanguageServer(contentFolder: string | undefined): void;
  /** Tells the language server which files are open, and of those that `store` has changed. */
  open(paths: string[]): void;
  ask(method: string, params: object): { result: unknown; refusal: string | undefined };
  /** The story's check can take seconds. */
  check(depth: "load" | "story"): Problem[];
}

export interface Call {
  name: keyof Calls;
  parameters: unknown[];
}

/** Replies come in the order of the calls. After a `failure` the worker is of no more use. */
export type Reply = { result: unknown; written: Files } | { failure: string };
