// `npm run build`: makes the player and the playground in target/web, from the module in target/wasm.

import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";

const TARGET = join(import.meta.dirname, "../../target");
const MODULE = join(TARGET, "wasm/dark_streets_bg.wasm");
const SITE = join(TARGET, "web");

if (!existsSync(MODULE)) {
  console.error(`${MODULE} is missing. Run scripts/web, which builds it first.`);
  process.exit(1);
}
// Node takes the module's bindings for CommonJS unless it is told otherwise, and the two builds import them.
await writeFile(join(TARGET, "wasm/package.json"), `{ "type": "module" }\n`);
const { buildPlayer } = await import("./player/exported/build.ts");
const { buildPlayground } = await import("./playground/build.ts");

await mkdir(SITE, { recursive: true });
await buildPlayer(MODULE, join(SITE, "player.html"));
await buildPlayground(SITE);
