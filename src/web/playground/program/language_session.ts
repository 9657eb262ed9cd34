// Speaks the Language Server Protocol to the server, inside a worker.

import { type CodeAction, type Diagnostic, DiagnosticSeverity } from "vscode-languageserver-types";
import { type Disk, PROJECT_FOLDER } from "../../common/disk.ts";
import type { LanguageServer } from "../../common/program.ts";
import { fromUri, toDiskPath, toUri } from "../project/paths.ts";
import { decodeText } from "../project/text_file.ts";
import type { Problem } from "./protocol.ts";

interface ServerMessage {
  id?: number;
  result?: unknown;
  error?: { message: string };
  method?: string;
  params?: { uri: string; diagnostics: Diagnostic[] };
}

export class LanguageSession {
  readonly #server: LanguageServer;
  readonly #disk: Disk;
  readonly #changed = new Set<string>();
  readonly #diagnostics = new Map<string, Diagnostic[]>();
  #open: string[] = [];
  #version = 0;
  #isLoadDue = false;

  constructor(server: LanguageServer, disk: Disk) {
    this.#server = server;
    this.#disk = disk;
    const capabilities = { textDocument: { completion: { completionItem: { snippetSupport: true } } } };
    this.ask("initialize", { rootUri: toUri(PROJECT_FOLDER), capabilities });
    this.#send({ method: "initialized", params: {} });
  }

  noteChanged(paths: Iterable<string>): void {
    for (const path of paths) this.#changed.add(path);
  }

  open(paths: string[]): void {
    for (const path of this.#open.filter((path) => !paths.includes(path))) {
      this.#tell("textDocument/didClose", { textDocument: { uri: toUri(path) } });
    }
    for (const path of paths) {
      const [isNew, hasChanged] = [!this.#open.includes(path), this.#changed.delete(path)];
      if (!isNew && !hasChanged) continue;
      const { text } = decodeText(this.#disk.read(toDiskPath(path)) ?? new Uint8Array());
      const textDocument = { uri: toUri(path), version: ++this.#version };
      if (isNew) this.#tell("textDocument/didOpen", { textDocument: { ...textDocument, languageId: "ron", text } });
      else this.#tell("textDocument/didChange", { textDocument, contentChanges: [{ text }] });
    }
    if (this.#changed.size > 0) this.#tell("workspace/didChangeWatchedFiles", { changes: [] });
    this.#changed.clear();
    this.#open = paths;
  }

  ask(method: string, params: object): { result: unknown; refusal: string | undefined } {
    const reply = this.#send({ id: 0, method, params }).find((message) => message.id === 0);
    return { result: reply?.result, refusal: reply?.error?.message };
  }

  /** Each `runChecks` does one job, and the load comes first. */
  check(depth: "load" | "story"): Problem[] {
    if (this.#isLoadDue) this.#runOneCheck();
    this.#isLoadDue = false;
    while (depth === "story" && this.#runOneCheck());
    return [...this.#diagnostics].flatMap(([uri, diagnostics]) => this.#problems(uri, diagnostics));
  }

  #runOneCheck(): boolean {
    const messages = this.#server.runChecks();
    this.#take(messages ?? []);
    return messages !== undefined;
  }

  #problems(uri: string, diagnostics: Diagnostic[]): Problem[] {
    const range = { start: { line: 0, character: 0 }, end: { line: 2 ** 31 - 1, character: 0 } };
    const { result } = this.ask("textDocument/codeAction", { textDocument: { uri }, range, context: { diagnostics } });
    const actions = (result ?? []) as CodeAction[];
    return diagnostics.map((diagnostic) => ({
      path: fromUri(uri),
      range: diagnostic.range,
      isError: diagnostic.severity === DiagnosticSeverity.Error,
      message: typeof diagnostic.message === "string" ? diagnostic.message : diagnostic.message.value,
      fixes: actions
        .filter((action) => JSON.stringify(action.diagnostics) === JSON.stringify([diagnostic]))
        .map(({ title, edit }) => ({ title, edits: edit?.changes?.[uri] ?? [] })),
    }));
  }

  #tell(method: string, params: object): void {
    this.#send({ method, params });
    this.#isLoadDue = true;
  }

  #send(message: object): ServerMessage[] {
    return this.#take(this.#server.receive(JSON.stringify({ jsonrpc: "2.0", ...message })));
  }

  #take(texts: string[]): ServerMessage[] {
    const messages = texts.map((text) => JSON.parse(text) as ServerMessage);
    for (const { method, params } of messages) {
      if (method === "textDocument/publishDiagnostics" && params) this.#diagnostics.set(params.uri, params.diagnostics);
    }
    return messages;
  }
}
