// What the second release left in a browser, or in a link, opens whole.

import assert from "node:assert/strict";
import { dirname, join } from "node:path";
import { test } from "node:test";
import type { BrowserContext, Page } from "playwright-core";
import { exportPage, holding, moveUntil, openGame, usePages } from "./game_page.ts";
import { REPOSITORY, runNative, scratchFolder, serveFolder } from "./harness.ts";
import { download, fileList, NO_GAME, openPlayground, read, shownText, useSite } from "./playground_page.ts";

const STORED = join(REPOSITORY, "tests/version_2");
const site = useSite(NO_GAME);
const newPage = usePages();

/** The stored origin has no port, since each server here takes a free one. */
function restoreStorage(profile: BrowserContext, file: string, url: string): Promise<void> {
  const state = read(STORED, "browser", file).toString().replace("http://127.0.0.1", new URL(url).origin);
  return profile.setStorageState(JSON.parse(state) as Awaited<ReturnType<BrowserContext["storageState"]>>);
}

async function assertHasStoredProject(page: Page): Promise<void> {
  const others = ["atlas.png", "library.ron", "post.ron"];
  assert.equal(await page.locator("#project-name").innerText(), "My street");
  assert.equal(await page.locator("#played").textContent(), "town.ron");
  assert.deepEqual(await fileList(page), [...others, "town.ron"]);
  assert.equal(await shownText(page), `// Kept: é😀\n${read(STORED, "cellar.ron").toString()}`);
  const folder = scratchFolder();
  runNative(["unpack", await download(page, /Every file/), folder]);
  for (const name of others) assert.deepEqual(read(folder, name), read(STORED, name));
}

test("a link opens as the project that it was made from", async (context) => {
  const link = site.url + read(STORED, "browser/link.txt").toString().trim();
  await assertHasStoredProject(await openPlayground(await site.newVisitor(context), link));
});

test("the playground opens the project that it stored", async (context) => {
  const visitor = await site.newVisitor(context);
  await restoreStorage(visitor, "playground.json", site.url);
  await assertHasStoredProject(await openPlayground(visitor, site.url));
});

test("a new export of a game continues from the save that its page stored", async (context) => {
  const server = await serveFolder(dirname(exportPage(join(STORED, "game.ron")).path));
  context.after(server.close);
  const page = await newPage(context);
  await restoreStorage(page.context(), "page.json", server.url);
  await openGame(page, server.url);
  await page.keyboard.press("Enter");
  // A new game would face east.
  const { angle } = await moveUntil(page, holding(page, "w"), ({ x }) => x > 1.5);
  assert.equal(angle, 60);
});
