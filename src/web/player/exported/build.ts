// Makes player.html: one page that holds the script and the module, with holes for `export` to fill.

import { createHash } from "node:crypto";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import * as esbuild from "esbuild";
import lzma from "lzma-native";
import { MemoryDisk } from "../../common/disk.ts";
import { diskMethods } from "../../common/host.ts";
import { loadProgram } from "../../common/program.ts";
import { encodeDenseText } from "./dense_text.ts";

/** The progress bar moves once for each piece. */
const PIECE_BYTES = 96 * 1024;
const HOLES = ["%TITLE%", "%GAME%"];
// The package's types lack `filters`.
const XZ_OPTIONS: lzma.LzmaOptions & { filters: object[] } = {
  // WebAssembly has no alignment for the position bits to find.
  filters: [{ id: "LZMA_FILTER_LZMA2", options: { preset: 9, dictSize: 16 << 20, lc: 4, pb: 0, niceLen: 273 } }],
};
const CACHE = join(import.meta.dirname, "../../node_modules/.cache/dark-streets");

export async function buildPlayer(modulePath: string, outPath: string): Promise<void> {
  const module = await readFile(modulePath);
  const pieces = inPieces(await compress(module));
  const parts: Record<string, string> = {
    VERSION: `<meta name="dark-streets-player" content="${await versionOf(module)}">`,
    STYLES: `<style>${await bundleStyles()}</style>`,
    GAME: `<script type="application/json" id="game">%GAME%</script>`,
    SCRIPT: `<script>${await bundleScript(pieces.length)}</script>`,
    MODULE: pieces.map((piece) => `<script type="text/plain" class="module">${piece}</script>\n`).join(""),
  };
  const template = await readFile(join(import.meta.dirname, "page.html"), "utf8");
  const page = template.replace(/<!--([A-Z]+)-->/g, (marker, name: string) => parts[name] ?? marker);
  for (const hole of HOLES) {
    if (page.split(hole).length !== 2) throw new Error(`The player must hold ${hole} exactly once.`);
  }
  await writeAtomically(outPath, page);
}

async function versionOf(module: Uint8Array<ArrayBuffer>): Promise<string> {
  const output = { print: console.log, message: console.error, panicked: console.error };
  const program = await loadProgram(await WebAssembly.compile(module), { ...diskMethods(new MemoryDisk()), ...output });
  return program.playerVersion();
}

/** Cached, since it takes many seconds and the page changes more often than the module. */
async function compress(module: Uint8Array): Promise<Uint8Array> {
  const hash = createHash("sha256").update(JSON.stringify(XZ_OPTIONS)).update(module).digest();
  const cachePath = join(CACHE, "module");
  const cached = await readFile(cachePath).catch(() => undefined);
  if (cached?.subarray(0, hash.length).equals(hash)) return cached.subarray(hash.length);

  const compressed = await buffer(lzma.createStream("streamEncoder", XZ_OPTIONS).end(module));
  await writeAtomically(cachePath, Buffer.concat([hash, compressed]));
  return compressed;
}

function inPieces(bytes: Uint8Array): string[] {
  return Array.from({ length: Math.ceil(bytes.length / PIECE_BYTES) }, (_, index) =>
    encodeDenseText(bytes.subarray(index * PIECE_BYTES, (index + 1) * PIECE_BYTES)),
  );
}

function bundleStyles(): Promise<string> {
  const contents = `@import "../../common/palette.css"; @import "./loading.css";`;
  return bundle({ stdin: { contents, loader: "css", resolveDir: import.meta.dirname } });
}

function bundleScript(pieces: number): Promise<string> {
  return bundle({
    entryPoints: [join(import.meta.dirname, "main.ts")],
    format: "iife",
    target: "es2022",
    loader: { ".css": "text" },
    // The bindings hold an `eval` for a part of the sound library that the game does not call.
    logOverride: { "direct-eval": "silent" },
    // The bindings would find the module beside themselves, were they not given it.
    define: { MODULE_PIECES: String(pieces), "import.meta.url": "location.href" },
  });
}

async function bundle(options: esbuild.BuildOptions): Promise<string> {
  const { outputFiles } = await esbuild.build({ ...options, bundle: true, minify: true, write: false });
  return outputFiles.map((file) => file.text).join("");
}

async function writeAtomically(path: string, data: string | Uint8Array): Promise<void> {
  const temporary = `${path}.${process.pid}.tmp`;
  await mkdir(dirname(path), { recursive: true });
  await writeFile(temporary, data);
  await rename(temporary, path);
}
