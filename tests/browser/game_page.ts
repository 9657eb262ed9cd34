// Exports pages, and plays them.

import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { after, type TestContext } from "node:test";
import { pathToFileURL } from "node:url";
import type { Browser, BrowserContextOptions, Frame, Page } from "playwright-core";
import type { GameHost } from "../../src/web/common/host.ts";
import {
  launchChromium,
  newProfile,
  REPOSITORY,
  runNative,
  scratchFolder,
  serve,
  serveFolder,
  SITE,
  until,
} from "./harness.ts";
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
    const failure = document.getElementById("failure");
    if (failure) throw new Error(failure.innerText);
    const frameDrawn = darkStreetsHost.frameDrawn.bind(darkStreetsHost);
    await new Promise<void>((resolve, reject) => {
      addEventListener("error", ({ error }) => {
        if (error instanceof WebAssembly.RuntimeError) reject(error);
      });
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
  const [, x, y, angle] = /player:\(x:(.+?),y:(.+?),z:.+?,angle:([^,)]+)/.exec(save.replace(/\s/g, "")) ?? [];
  return x === undefined ? undefined : { x: Number(x), y: Number(y), angle: Number(angle) };
}

/** Holds something down for a few frames at a time, until the save satisfies `isThere`. */
export function moveUntil(
  page: Page | Frame,
  [press, release]: [() => Promise<unknown>, () => Promise<unknown>],
  isThere: (pose: Pose) => boolean,
): Promise<Pose> {
  return until("the save has the player there", async () => {
    await press();
    await waitFrames(page, 8);
    await release();
    const pose = await saveNow(page);
    return pose && isThere(pose) && pose;
  });
}

/** Presses Command, at which the game saves, since on a Mac it may be the start of Cmd+Q. */
export async function saveNow(page: Page | Frame): Promise<Pose | undefined> {
  await waitFrames(page, 2);
  await ("keyboard" in page ? page : page.page()).keyboard.press("Meta");
  await waitFrames(page, 3);
  return savedPose(page);
}

export function holding(page: Page, key: string): [() => Promise<void>, () => Promise<void>] {
  return [() => page.keyboard.down(key), () => page.keyboard.up(key)];
}

/** Takes the title screen's first choice, which is Continue if there is a save, and walks until past `x`. */
export async function beginAndWalk(page: Page, x: number, frame: Page | Frame = page): Promise<Pose> {
  await page.keyboard.press("Enter");
  return moveUntil(frame, holding(page, "w"), (pose) => pose.x > x);
}

/** Gives a function that opens a page in a fresh profile, for one test. One Chromium serves all the tests of a file. */
export function usePages(): (test: TestContext, options?: BrowserContextOptions) => Promise<Page> {
  let browser: Promise<Browser> | undefined;
  after(async () => (await browser)?.close());
  return async (test, options) => {
    const profile = await newProfile(await (browser ??= launchChromium()), options);
    test.after(() => profile.close());
    return profile.newPage();
  };
}

/** Shows a game in a tall page of another origin, as itch.io does. Gives the game's frame, once it plays. */
export async function embed(page: Page, game: ExportedPage, sandbox: string): Promise<Frame> {
  const games = await serveFolder(dirname(game.path));
  const site = await serve((_, response) => {
    response.writeHead(200, { "content-type": "text/html" });
    response.end(`<body style="margin: 0; height: 3000px"><button>Before</button><br>
      <iframe src="${games.url}" sandbox="${sandbox}" width="400" height="260" allowfullscreen></iframe>`);
  });
  page.once("close", () => [games, site].forEach((server) => server.close()));
  await page.goto(site.url);
  const frame = await until("the frame has loaded", () => page.frame({ url: games.url }));
  await untilPlaying(frame);
  return frame;
}

/** Headless Chromium never hides a tab, so this tells the page what a browser would. */
export function setHidden(page: Page, hidden: boolean): Promise<void> {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

/** Makes the browser take the canvas's graphics context away. */
export function loseGraphics(page: Page | Frame): Promise<void> {
  return page.evaluate(() => {
    const graphics = document.querySelector("canvas")?.getContext("webgl2");
    setTimeout(() => graphics?.getExtension("WEBGL_lose_context")?.loseContext());
  });
}
