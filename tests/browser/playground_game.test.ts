// The playground's text and its running game, each changing the other.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { canvasPicture, openGame, waitFrames } from "./game_page.ts";
import { scratchFolder, until } from "./harness.ts";
import { differingPixels, render } from "./pictures.ts";
import {
  download,
  gameFrame,
  openPlayground,
  press,
  replaceText,
  ROOM,
  select,
  shownText,
  untilText,
  useSite,
} from "./playground_page.ts";

const site = useSite();

/** The share of the picture that may differ. The room's walls are several times as much. */
const MOST_DIFFERENT = 0.02;

/** Waits until the canvas shows what the native `render` draws for a level. */
async function untilShowing(level: string, canvasOwner: Parameters<typeof canvasPicture>[0]): Promise<void> {
  const path = join(scratchFolder(), "level.ron");
  writeFileSync(path, level);
  const expected = render([path]);
  await until("the game shows the level", async () => {
    const picture = await canvasPicture(canvasOwner);
    return differingPixels(picture, expected) < MOST_DIFFERENT * picture.width * picture.height;
  });
}

function isTextFocused(page: Page): Promise<boolean> {
  return page.evaluate(() => document.activeElement?.className.includes("cm-content") ?? false);
}

test("the text and the game", async (context) => {
  const page = await openPlayground(await site.newVisitor(context), site.url);
  const stoneRoom = ROOM.replace("brick", "field_stone");
  await replaceText(page, ROOM);
  let frame = await gameFrame(page);

  await context.test("starting the game leaves the keyboard in the text", async () => {
    await press(page, "Restart");
    await page.locator(".cm-content").focus();
    frame = await gameFrame(page);
    await waitFrames(frame, 3);
    assert.ok(await isTextFocused(page));
  });

  await context.test("typing changes the picture, in the same run of the game", async () => {
    await untilShowing(ROOM, frame);
    await select(page, "brick");
    await page.keyboard.type("field_stone");
    await page.keyboard.press("Escape");
    await untilShowing(stoneRoom, frame);
  });

  await context.test("an error is listed and printed, and its quick fix mends it", async () => {
    await select(page, "paving");
    await page.keyboard.type("pavng");
    await untilText(page.locator("#problem-list"), /town\.ron:3.*pavng/);
    await untilText(page.getByRole("log"), "town.ron:3:");
    assert.match(await page.locator(".cm-lintRange-error").innerText(), /pavng/);
    await page.keyboard.press("Control+.");
    await untilText(page.locator("#problem-count"), "No problems");
    assert.equal(await shownText(page), stoneRoom);
  });

  await context.test("the game's editor changes the text, and keeps its cursor and its undo history", async () => {
    await page.keyboard.press("Control+Home");
    await page.keyboard.insertText("/* mine */");
    await select(page, "sun:");
    const before = await shownText(page);
    await page.keyboard.press("F8");
    // From the plan's middle, pick the north wall, and paint a cell south-east of it.
    for (const key of ["Tab", "ArrowUp", "ArrowUp", "p", "Enter", "ArrowDown", "ArrowRight", "Enter"]) {
      await waitFrames(frame, 3);
      await page.keyboard.press(key);
    }
    const painted = await until("the text has changed", async () => {
      const text = await shownText(page);
      return text !== before && text;
    });
    assert.equal(painted, before.replace('"#.....#"', '"#...#.#"'));

    await page.keyboard.press("Control+Enter");
    assert.ok(await isTextFocused(page));
    assert.equal(await page.evaluate(() => getSelection()?.toString()), "sun:");
    await page.keyboard.press("Control+z");
    assert.equal(await shownText(page), before);
    await page.keyboard.press("Control+z");
    assert.equal(await shownText(page), stoneRoom);
  });

  await context.test("the game's editor adds a file, and its undo removes it", async () => {
    await page.keyboard.press("Control+Enter");
    // The first of the things is a new model.
    for (const key of ["2", "e", "Enter"]) {
      await waitFrames(frame, 3);
      await page.keyboard.press(key);
    }
    await page.getByRole("button", { name: "my_model.ron" }).waitFor();
    await waitFrames(frame, 3);
    await page.keyboard.press("Control+z");
    await page.getByRole("button", { name: "my_model.ron" }).waitFor({ state: "detached" });
  });

  await context.test("the downloaded page plays the level from the disk", async () => {
    await replaceText(page, stoneRoom);
    const path = await download(page, /^Playable page/);
    await page.goto("about:blank");
    await untilShowing(stoneRoom, await openGame(page, pathToFileURL(path).href));
  });
});
