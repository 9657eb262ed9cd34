import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import {
  beginAndWalk,
  embed,
  exportPage,
  holding,
  moveUntil,
  openGame,
  START,
  usePages,
  waitFrames,
  writeGame,
} from "./game_page.ts";
import { scratchFolder, until } from "./harness.ts";

const game = exportPage(writeGame("Keys"));
const newPage = usePages();

/** A key of the game's reaches the canvas's last listener, with its default prevented. A key of the browser's does neither. */
async function assertOwner(page: Page, owner: "game" | "browser", keys: string[]): Promise<void> {
  const seen = await page.evaluateHandle(() => {
    const last: { pressed?: Event; delivered?: Event } = {};
    addEventListener("keydown", (event) => (last.pressed = event), { capture: true });
    document.querySelector("canvas")?.addEventListener("keydown", (event) => (last.delivered = event));
    return last;
  });
  for (const key of keys) {
    await page.keyboard.press(key);
    const fate = await seen.evaluate(({ pressed, delivered }) => [pressed === delivered, pressed?.defaultPrevented]);
    assert.deepEqual(fate, [owner === "game", owner === "game"], key);
  }
}

test("on a desktop", async (context) => {
  const page = await openGame(await newPage(context), game.url);
  const isLocked = () => page.evaluate(() => document.pointerLockElement !== null);

  await context.test("the keys walk and turn, with no click first", async () => {
    const pose = await beginAndWalk(page, START.x + 1);
    assert.deepEqual([pose.y, pose.angle], [START.y, 0]);
    await moveUntil(page, holding(page, "ArrowLeft"), ({ angle }) => angle > 0);
    assert.equal(await page.locator(".touch-panel").first().isVisible(), false);
  });

  await context.test("the game keeps its own keys, and leaves the browser's", async () => {
    await assertOwner(page, "game", ["Space", "Tab", "Tab", "PageDown", "Backspace", "F1", "F3", "F7"]);
    await assertOwner(page, "browser", ["Control+c", "Control+d", "Control+Equal", "Meta+l", "Alt+d", "F5", "F11"]);
  });

  await context.test("a click captures the mouse, and does so again after the browser has freed it", async () => {
    for (let time = 0; time < 2; time++) {
      await page.locator("canvas").click();
      await until("the mouse is captured", isLocked);
      await page.evaluate(() => document.exitPointerLock());
      await until("the mouse is free", async () => !(await isLocked()));
      await waitFrames(page, 3);
    }
  });

  await context.test("Alt+Enter and the button enter and leave fullscreen", async () => {
    await page.keyboard.press("Alt+Enter");
    await page.waitForFunction(() => document.fullscreenElement !== null);
    await page.getByRole("button", { name: "Fullscreen" }).click();
    await page.waitForFunction(() => document.fullscreenElement === null);
    assert.equal(await page.evaluate(() => document.activeElement?.id), "game-canvas");
  });
});

test("in a frame, keys and the wheel do not scroll the page around it, and Shift+Tab leaves", async (context) => {
  const page = await newPage(context);
  const frame = await embed(page, game, "allow-scripts allow-same-origin allow-pointer-lock");
  await beginAndWalk(page, START.x, frame);
  for (const key of ["ArrowDown", "Space", "PageDown", "End", "Tab"]) await page.keyboard.press(key);
  for (const x of [10, 200]) {
    await page.mouse.move(x, 150);
    await page.mouse.wheel(0, 400);
  }
  await waitFrames(frame, 10);
  assert.equal(await page.evaluate(() => scrollY), 0);

  await page.keyboard.down("w");
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.up("w");
  assert.ok(await frame.evaluate(() => document.hasFocus()), "opening the map while running must not leave");
  await page.keyboard.press("Shift+Tab");
  await page.waitForFunction(() => document.activeElement?.textContent === "Before");
});

test("where there is an editor, its shortcuts reach it", async (context) => {
  // A file that is not a zip is played with the author's tools, as in the playground.
  const path = join(scratchFolder(), "author.html");
  writeFileSync(path, readFileSync(game.path, "utf8").replace('"game.zip"', '"tv"'));
  const page = await openGame(await newPage(context), pathToFileURL(path).href);
  await assertOwner(page, "game", ["Control+z", "Control+Shift+z", "Meta+z", "Control+d", "Control+ArrowLeft", "F5"]);
  await assertOwner(page, "browser", ["Control+c", "F12"]);
});
