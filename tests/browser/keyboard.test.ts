import assert from "node:assert/strict";
import { test } from "node:test";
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
import { until } from "./harness.ts";

const game = exportPage(writeGame("Keys"));
const newPage = usePages();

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
    const kept = ["Space", "Tab", "Tab", "PageDown", "Backspace", "F1", "F3", "F7", "Control+z", "Control+d", "Meta+z"];
    const left = ["Control+c", "Control+Equal", "Meta+l", "Alt+d", "F5", "F11", "F12"];
    const wasPrevented = await page.evaluateHandle(() => {
      const events: KeyboardEvent[] = [];
      addEventListener("keydown", (event) => events.push(event), { capture: true });
      return events;
    });
    for (const key of [...kept, ...left]) {
      await page.keyboard.press(key);
      assert.equal(await wasPrevented.evaluate((events) => events.at(-1)?.defaultPrevented), kept.includes(key), key);
    }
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
