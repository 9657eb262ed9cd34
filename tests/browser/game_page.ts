// Exports pages, and plays them.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Frame, Page } from "playwright-core";
import type { GameHost } from "../../src/web/shared/host.ts";
import { REPOSITORY, runNative, scratchFolder, SITE, until } from "./harness.ts";
import { type Picture, readPng } from "./pictures.ts";

declare global {
  const darkStreetsHost: GameHost;
}

export const YARD = join(REPOSITORY, "tests/reference/yard.ron");
/** Where the game from `writeGame` begins, facing east. */
export const START = { x: 1.5, y: 1.5 };

export interface ExportedPage {
  path: string;
  url: string;
}

export function exportPage(file: string, view: string[] = []): ExportedPage {
  const path = join(scratchFolder(), "index.html");
  runNative(["export", file, path, "--player", join(SITE, "player.html"), ...view]);
  return { path, url: pathToFileURL(path).href };
}

/** Writes a game of one long corridor, which loads quickly. `levelFields` is more RON for its level. */
export function writeGame(title: string, levelFields = ""): string {
  const folder = scratchFolder();
  const [wall, floor] = ["#".repeat(120), `#${".".repeat(118)}#`];
  writeFileSync(
    join(folder, "corridor.ron"),
    `Level(
      legend: { '#': (wall: "field_stone"), '.': (floor: "flagstones") },
      map: ${JSON.stringify([wall, floor, wall])},
      start: (x: ${START.x}, y: ${START.y}, angle: 0),
      sun: (angle: 240, elevation: 45),
      ${levelFields}
    )`,
  );
  const game = join(folder, "game.ron");
  writeFileSync(game, `Game(title: ${JSON.stringify(title)}, start: "corridor.ron")`);
  return game;
}

export async function openGame(page: Page, url: string): Promise<Page> {
  await page.goto(url);
  await untilPlaying(page);
  return page;
}

/** Waits for the loading screen to go. Throws if a failure has taken its place. */
export async function untilPlaying(page: Page | Frame): Promise<void> {
  await page.locator("#stage, #failure").first().waitFor({ state: "attached" });
  await page.locator("#loading").waitFor({ state: "detached" });
  const [failure] = await page.locator("#failure").allTextContents();
  if (failure) throw new Error(failure);
}

export function waitFrames(page: Page | Frame, count: number): Promise<void> {
  return page.evaluate(async (left) => {
    const frameDrawn = darkStreetsHost.frameDrawn.bind(darkStreetsHost);
    await new Promise<void>((resolve) => {
      darkStreetsHost.frameDrawn = () => {
        frameDrawn();
        if (--left === 0) resolve();
      };
    });
    darkStreetsHost.frameDrawn = frameDrawn;
  }, count);
}

export async function screenshot(page: Page): Promise<Picture> {
  return readPng(await page.screenshot());
}

export async function canvasPicture(page: Page | Frame): Promise<Picture> {
  return readPng(await page.locator("canvas").screenshot());
}

export interface Pose {
  x: number;
  y: number;
  angle: number;
}

/** The player's place in the save, as the game itself would read it. */
export async function savedPose(page: Page | Frame): Promise<Pose | undefined> {
  const save = await page.evaluate(() => {
    const paths = ["/storage"];
    for (const path of paths) paths.push(...darkStreetsHost.list(path).map((name) => `${path}/${name}`));
    return new TextDecoder().decode(darkStreetsHost.read(paths.find((path) => path.endsWith("/save.ron")) ?? "/none"));
  });
  const [, x, y, angle] = /player: \(x: (\S+), y: (\S+), z: \S+, angle: ([^,)]+)/.exec(save) ?? [];
  return x === undefined ? undefined : { x: Number(x), y: Number(y), angle: Number(angle) };
}

/** Holds something down for a few frames at a time, until the save satisfies `isThere`. The game saves at each stop. */
export function moveUntil(
  page: Page | Frame,
  [press, release]: [() => Promise<unknown>, () => Promise<unknown>],
  isThere: (pose: Pose) => boolean,
): Promise<Pose> {
  return until("the save has the player there", async () => {
    await press();
    await waitFrames(page, 8);
    await release();
    await waitFrames(page, 20);
    const pose = await savedPose(page);
    return pose && isThere(pose) && pose;
  });
}

export function holding(page: Page, key: string): [() => Promise<void>, () => Promise<void>] {
  return [() => page.keyboard.down(key), () => page.keyboard.up(key)];
}

/** Takes the title screen's first choice, which is Continue if there is a save, and walks until past `x`. */
export async function beginAndWalk(page: Page, x: number, frame: Page | Frame = page): Promise<Pose> {
  await page.keyboard.press("Enter");
  return moveUntil(frame, holding(page, "w"), (pose) => pose.x > x);
}
