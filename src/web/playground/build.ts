// Builds the playground into a folder that any static host can serve, under any path.

import { build } from "esbuild";
import { copyFile, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { type BuildInfo, MODULE_FILE } from "./program/build_info.ts";

const HERE = import.meta.dirname;
const MODULE = join(HERE, "../../../target/wasm/dark_streets_bg.wasm");

export async function buildPlayground(folder: string): Promise<void> {
  const module = gzipSync(await readFile(MODULE));
  const info: BuildInfo = { stamp: Date.now().toString(36), moduleFileBytes: module.length };
  const common = { absWorkingDir: HERE, outdir: folder, bundle: true, minify: true };
  await build({
    ...common,
    entryPoints: { playground: "main.ts", frame: "game/frame.ts", worker: "program/worker.ts" },
    format: "esm",
    target: "es2022",
    loader: { ".css": "text", ".txt": "text" },
    // The bindings are generated, and call `eval` for one of the program's dependencies.
    logOverride: { "direct-eval": "silent" },
    define: { BUILD_INFO: JSON.stringify(info) },
  });
  await build({ ...common, entryPoints: ["styles/playground.css"], target: ["chrome111", "firefox115", "safari16.4"] });
  for (const page of ["index.html", "game.html"]) {
    await writeFile(join(folder, page), (await readFile(join(HERE, page), "utf8")).replaceAll("%STAMP%", info.stamp));
  }
  await copyFile(join(HERE, "icon.svg"), join(folder, "icon.svg"));
  await writeFile(join(folder, MODULE_FILE), module);
}
