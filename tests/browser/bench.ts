// `npm run bench`: the shipped game's page size, its time to the first frame, and its own time for a frame.

import { statSync } from "node:fs";
import { cpus, loadavg } from "node:os";
import type { Browser, Page } from "playwright-core";
import { exportPage, openGame, waitFrames } from "./game_page.ts";
import { launchChromium, newProfile } from "./harness.ts";

const SLOWDOWN = 4;
const STARTS = 3;
/** The browser optimises WebAssembly only once it has run for a while. This is about a minute. */
const WARM_UP_LEGS = 60;
const LEGS = 6;
const LEG_FRAMES = 60;

/** Notes when the loading screen goes, which is at the first frame. */
const STOPWATCH = `new MutationObserver((changes) => {
  const removed = changes.flatMap((change) => [...change.removedNodes]);
  if (removed.some((node) => node.id === "loading")) performance.mark("first frame");
}).observe(document, { childList: true, subtree: true });`;

interface TraceEvent {
  name: string;
  /** The microseconds for which the thread had a processor. */
  tdur?: number;
}

async function timeStart(browser: Browser, url: string): Promise<number> {
  const page = await (await newProfile(browser)).newPage();
  await page.addInitScript(STOPWATCH);
  await openGame(page, url);
  const time = await page.evaluate(() => performance.getEntriesByName("first frame")[0]?.startTime ?? NaN);
  await page.context().close();
  return time;
}

/** Walks up the High Street and back. */
async function walk(page: Page, legs: number): Promise<void> {
  for (let leg = 0; leg < legs; leg++) {
    const key = leg % 2 === 0 ? "w" : "s";
    await page.keyboard.down(key);
    await waitFrames(page, LEG_FRAMES);
    await page.keyboard.up(key);
  }
}

/** The whole of the game's frame, from input to the last WebGL call, runs in one animation frame callback. */
async function traceFrames(browser: Browser, page: Page): Promise<TraceEvent[]> {
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await walk(page, LEGS);
  const { traceEvents } = JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] };
  return traceEvents.filter(({ name }) => name === "FireAnimationFrame");
}

function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)] ?? NaN;
}

function summary(microseconds: number[]): string {
  const at = (share: number) => (percentile(microseconds, share) / 1000).toFixed(1);
  const mean = microseconds.reduce((sum, time) => sum + time, 0) / microseconds.length / 1000;
  return `median ${at(0.5)} ms, mean ${mean.toFixed(1)} ms, 99th percentile ${at(0.99)} ms`;
}

async function timeFrames(browser: Browser, page: Page): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await page.keyboard.press("Enter");
  await walk(page, WARM_UP_LEGS);
  for (const rate of [1, SLOWDOWN]) {
    await session.send("Emulation.setCPUThrottlingRate", { rate });
    const frames = await traceFrames(browser, page);
    console.log(`  CPU slowed ${rate}x: ${summary(frames.map(({ tdur }) => tdur ?? 0))}`);
  }
  await browser.close();
}

const game = exportPage("game");
const browser = await launchChromium();
console.log(
  `Chromium ${browser.version()}, on ${cpus().length} cores of ${cpus()[0]?.model ?? "an unknown processor"}`,
);
console.log(`Load average before: ${loadavg()[0]?.toFixed(2) ?? "unknown"}`);
console.log(`Page: ${statSync(game.path).size} bytes`);

const starts: number[] = [];
while (starts.length < STARTS) starts.push(await timeStart(browser, game.url));
console.log(`First frame, from disk: ${percentile(starts, 0.5).toFixed(0)} ms (median of ${STARTS})`);

console.log("A frame, while the same processor stands in for a graphics card:");
await timeFrames(browser, await openGame(await (await newProfile(browser)).newPage(), game.url));

// The game makes the same WebGL calls, but the browser neither rasterises them nor reads the canvas back.
console.log("A frame, with the browser's own drawing off:");
const blind = await launchChromium(["--disable-gl-drawing-for-tests"]);
const page = await openGame(await (await newProfile(blind)).newPage(), game.url);
await page.addStyleTag({ content: "#game-canvas { opacity: 0 }" });
await timeFrames(blind, page);
