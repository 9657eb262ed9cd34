// A worker's entry point: an instance of the program, with its own copy of the files.

import { diskMethods } from "../../common/host.ts";
import { MemoryDisk } from "../../common/disk.ts";
import { loadProgram, type Program } from "../../common/program.ts";
import { fromDiskPath, toDiskPath } from "../project/paths.ts";
import { LanguageSession } from "./language_session.ts";
import type { Call, Calls, Reply } from "./protocol.ts";

const disk = new MemoryDisk();
let program: Program;
let session: LanguageSession | undefined;
let record = emptyRecord();

/** What the program does during one call. */
function emptyRecord() {
  return { printed: "", messages: "", panic: "", read: new Set<string>(), written: new Map<string, Uint8Array>() };
}

function asLine(text: string): string {
  return text.endsWith("\n") ? text : `${text}\n`;
}

function language(): LanguageSession {
  if (!session) throw new Error("the language server has not been started");
  return session;
}

const calls: Calls = {
  async start(module) {
    program = await loadProgram(module, {
      ...diskMethods(disk),
      read(path) {
        record.read.add(fromDiskPath(path));
        return disk.read(path);
      },
      write(path, bytes) {
        record.written.set(fromDiskPath(path), bytes);
        disk.write(path, bytes);
      },
      remove(path) {
        record.written.delete(fromDiskPath(path));
        disk.remove(path);
      },
      print: (text) => (record.printed += asLine(text)),
      message: (text) => (record.messages += asLine(text)),
      panicked: (text) => (record.panic = text),
    });
  },
  store(changes) {
    for (const [path, bytes] of changes) {
      if (bytes) disk.write(toDiskPath(path), bytes);
      else disk.remove(toDiskPath(path));
    }
    session?.noteChanged(changes.keys());
  },
  run(commandLine) {
    const status = program.run(commandLine);
    return { status, printed: record.printed, messages: record.messages, read: record.read };
  },
  startLanguageServer(contentFolder) {
    session = new LanguageSession(new program.LanguageServer(contentFolder), disk);
  },
  open: (paths) => language().open(paths),
  ask: (method, params) => language().ask(method, params),
  check: (depth) => language().check(depth),
};

async function answer({ name, parameters }: Call): Promise<Reply> {
  record = emptyRecord();
  try {
    const result = await (calls[name] as (...given: unknown[]) => unknown)(...parameters);
    return { result, written: record.written };
  } catch (error) {
    return { failure: record.panic || String(error) };
  }
}

let lastAnswer = Promise.resolve();
addEventListener("message", ({ data }: MessageEvent<Call>) => {
  lastAnswer = lastAnswer.then(async () => postMessage(await answer(data)));
});
