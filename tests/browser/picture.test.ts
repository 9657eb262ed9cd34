import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { test } from "node:test";
import type { Page } from "playwright-core";
import {
  beginAndWalk,
  exportPage,
  openGame,
  screenshot,
  START,
  usePages,
  waitFrames,
  writeGame,
  YARD,
} from "./game_page.ts";
import { launchChromium, newProfile, until } from "./harness.ts";
import { differingPixels, FRAME_PIXELS, readPng, render } from "./pictures.ts";

const VIEW = ["--plain", "--at", "2.5,5.5", "--angle", "30"];
const yard = exportPage(YARD, VIEW);
const expected = render([YARD, ...VIEW]);
const newPage = usePages();

/** Waits until the page's own screenshot holds `render`'s frame, centred and as large as whole pixels allow. */
async function untilExact(page: Page, width: number, height: number, ratio: number): Promise<void> {
  const size = Math.floor((Math.min(width, height) * ratio) / FRAME_PIXELS) * FRAME_PIXELS;
  const inset = (length: number) => Math.floor((Math.floor(length * ratio) - size) / 2);
  const square = { x: inset(width), y: inset(height), size };
  await until(`the picture is exact at ${width}x${height}`, async () => {
    await waitFrames(page, 2);
    return differingPixels(await screenshot(page), expected, square) === 0;
  });
}

const WINDOWS: [ratio: number, sizes: [number, number][]][] = [
  [
    1,
    [
      [640, 400],
      [256, 256],
      [301, 533],
    ],
  ],
  [
    1.25,
    [
      [500, 308],
      [412, 520],
    ],
  ],
  [
    3,
    [
      [390, 300],
      [175, 260],
    ],
  ],
];

for (const [ratio, sizes] of WINDOWS) {
  test(`a page on disk shows render's pixels at a pixel ratio of ${ratio}, and fetches nothing`, async (context) => {
    // An emulated ratio alone does not reach the measure that winit sizes the canvas by.
    const browser = await launchChromium([`--force-device-scale-factor=${ratio}`]);
    context.after(() => browser.close());
    const page = await (await newProfile(browser, { deviceScaleFactor: ratio, offline: true })).newPage();
    const [requests, errors]: [string[], Error[]] = [[], []];
    page.on("request", (request) => requests.push(request.url()));
    page.on("pageerror", (error) => errors.push(error));
    await openGame(page, yard.url);

    for (const [width, height] of sizes) {
      await page.setViewportSize({ width, height });
      await untilExact(page, width, height, ratio);
    }
    assert.equal(await page.locator("canvas").count(), 1);
    assert.deepEqual(requests, [yard.url]);
    assert.deepEqual(errors, []);
  });
}

test("zooming, which changes the pixel ratio and the size at once, keeps whole pixels", async (context) => {
  const page = await openGame(await newPage(context), yard.url);
  const session = await page.context().newCDPSession(page);
  for (const [deviceScaleFactor, height, size] of [
    [2, 200, 384],
    [1, 280, 256],
  ] as const) {
    await session.send("Emulation.setDeviceMetricsOverride", { width: 300, height, deviceScaleFactor, mobile: false });
    await page.waitForFunction(
      (wanted) => (document.querySelector("canvas")?.clientWidth ?? 0) * devicePixelRatio === wanted,
      size,
    );
    await waitFrames(page, 3);
  }
});

test("F6 downloads the frame", async (context) => {
  const page = await openGame(await newPage(context), yard.url);
  await untilExact(page, 480, 300, 1);
  const [download] = await Promise.all([page.waitForEvent("download"), page.keyboard.press("F6")]);
  assert.equal(download.suggestedFilename(), "dark-streets.png");
  assert.equal(differingPixels(readPng(readFileSync(await download.path())), expected), 0);
});

test("a title and a line that hold markup stay text", async (context) => {
  const markup = "</script></title><!--<b id=x>%GAME%";
  const game = writeGame(markup, `on_arrive: [Notice(${JSON.stringify(markup)})]`);
  const page = await openGame(await newPage(context), exportPage(game).url);
  assert.equal(await page.title(), markup);
  assert.equal(await page.locator("#x").count(), 0);
  await beginAndWalk(page, START.x);
});

test("the shipped game's page is at most 6 MB, and plays", async (context) => {
  const shipped = exportPage("game");
  assert.ok(statSync(shipped.path).size <= 6_000_000, `it is ${statSync(shipped.path).size} bytes`);
  await waitFrames(await openGame(await newPage(context), shipped.url), 5);
});
