// `npm run bench`: the shipped game's page size, its time to the first frame, and its own time for a frame.

import { statSync } from "node:fs";
import { cpus, loadavg } from "node:os";
import type { Browser, Page } from "playwright-core";
import { exportPage, openGame, waitFrames } from "./game_page.ts";
import { launchChromium, newProfile } from "./harness.ts";

const SLOWDOWN = 4;
const STARTS = 3;
const WARM_UP_FRAMES = 200;
/** The walk goes east along the High Street and back, for this many frames each way. */
const LEG_FRAMES = 100;
const LEGS = 6;

declare global {
  const timings: { firstFrame?: number; frames: number[] };
}

/** Times each task that draws a frame. winit runs the game from animation frames and from posted tasks. */
const STOPWATCH = `{
  globalThis.timings = { frames: [] };
  let hasDrawn = false;
  let host;
  Object.defineProperty(globalThis, "darkStreetsHost", {
    get: () => host,
    set(value) {
      const frameDrawn = value.frameDrawn;
      host = { ...value, frameDrawn() { hasDrawn = true; timings.firstFrame ??= performance.now(); frameDrawn(); } };
    },
  });
  const timed = (callback) => (...values) => {
    hasDrawn = false;
    const start = performance.now();
    callback(...values);
    if (hasDrawn) timings.frames.push(performance.now() - start);
  };
  const requestFrame = requestAnimationFrame;
  globalThis.requestAnimationFrame = (callback) => requestFrame(timed(callback));
  const postTask = scheduler.postTask.bind(scheduler);
  scheduler.postTask = (callback, options) => postTask(timed(callback), options);
}`;

async function open(browser: Browser, url: string, slowdown: number): Promise<Page> {
  const page = await (await newProfile(browser)).newPage();
  await page.addInitScript(STOPWATCH);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  return openGame(page, url);
}

async function walk(page: Page): Promise<number[]> {
  await page.keyboard.press("Enter");
  await waitFrames(page, WARM_UP_FRAMES);
  await page.evaluate(() => (timings.frames = []));
  for (let leg = 0; leg < LEGS; leg++) {
    const key = leg % 2 === 0 ? "w" : "s";
    await page.keyboard.down(key);
    await waitFrames(page, LEG_FRAMES);
    await page.keyboard.up(key);
  }
  return page.evaluate(() => timings.frames);
}

function percentile(values: number[], share: number): string {
  return (values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)] ?? NaN).toFixed(1);
}

const game = exportPage("levels/game.ron");
const browser = await launchChromium();
console.log(`Chromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0]?.model ?? "an unknown processor"}`);
console.log(`Load before: ${loadavg()[0]?.toFixed(2) ?? "unknown"}`);
console.log(`Page: ${statSync(game.path).size} bytes`);
for (const slowdown of [1, SLOWDOWN]) {
  const starts: number[] = [];
  let frames: number[] = [];
  while (starts.length < STARTS) {
    const page = await open(browser, game.url, slowdown);
    starts.push(await page.evaluate(() => timings.firstFrame ?? NaN));
    if (starts.length === STARTS) frames = await walk(page);
    await page.context().close();
  }
  console.log(`CPU slowed ${slowdown}x:`);
  console.log(`  first frame: ${percentile(starts, 0.5)} ms (median of ${STARTS})`);
  console.log(
    `  a frame: median ${percentile(frames, 0.5)} ms, 99th percentile ${percentile(frames, 0.99)} ms (${frames.length} frames)`,
  );
}
await browser.close();
