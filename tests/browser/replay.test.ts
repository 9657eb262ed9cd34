import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { MemoryDisk, PROJECT_FOLDER } from "../../src/web/common/disk.ts";
import { diskMethods } from "../../src/web/common/host.ts";
import { loadProgram } from "../../src/web/common/program.ts";
import { REPOSITORY, runNative } from "./harness.ts";

test("the playthrough ends in the same state in WebAssembly as natively", async () => {
  const script = join(REPOSITORY, "tests/playthrough.ron");
  const disk = new MemoryDisk();
  disk.write(`${PROJECT_FOLDER}/playthrough.ron`, readFileSync(script));
  let printed = "";
  const module = await WebAssembly.compile(readFileSync(join(REPOSITORY, "target/wasm/dark_streets_bg.wasm")));
  const program = await loadProgram(module, {
    ...diskMethods(disk),
    print: (text) => (printed += `${text}\n`),
    message: console.error,
    panicked: console.error,
  });

  assert.equal(program.run(["replay", "streets", "playthrough.ron"]), 0);
  assert.equal(printed, runNative(["replay", "streets", script]));
  assert.match(printed, /"finished": ?true/);
});
