import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test, type TestContext } from "node:test";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { exportPage, loseGraphics, openGame, untilPlaying, usePages, YARD } from "./game_page.ts";
import { launchChromium, newProfile, scratchFolder, serve, SITE, until } from "./harness.ts";

const yard = exportPage(YARD);
const html = readFileSync(yard.path, "utf8");
const newPage = usePages();

async function assertSays(page: Page, message: RegExp): Promise<void> {
  await page.locator("#loading").waitFor({ state: "detached" });
  assert.match(await page.getByRole("alert").innerText(), message);
}

async function openText(context: TestContext, text: string): Promise<Page> {
  const path = join(scratchFolder(), "changed.html");
  writeFileSync(path, text);
  const page = await newPage(context);
  await page.goto(pathToFileURL(path).href);
  return page;
}

test("the progress bar follows the page as it arrives", async (context) => {
  const third = Math.floor(html.length / 3);
  let sendNext: (() => void) | undefined;
  const server = await serve((_, response) => {
    const parts = [html.slice(third, 2 * third), html.slice(2 * third)];
    response.writeHead(200, { "content-type": "text/html" }).write(html.slice(0, third));
    sendNext = () => (parts.length > 1 ? response.write(parts.shift()) : response.end(parts.shift()));
  });
  context.after(server.close);
  const page = await newPage(context);
  await page.goto(server.url, { waitUntil: "commit" });
  const percent = async () => Number(await page.getByRole("progressbar").getAttribute("aria-valuenow"));

  for (const [least, most] of [
    [15, 30],
    [40, 60],
  ] as const) {
    await until(`the bar has passed ${least}%`, async () => (await percent()) > least);
    assert.ok((await percent()) < most);
    sendNext?.();
  }
  await untilPlaying(page);
});

test("without WebGL2, the page says so", async (context) => {
  const browser = await launchChromium(["--disable-webgl2"]);
  context.after(() => browser.close());
  const page = await (await newProfile(browser)).newPage();
  await page.goto(yard.url);
  await assertSays(page, /needs WebGL2/);
});

test("without WebAssembly, the page says so", async (context) => {
  const page = await newPage(context);
  await page.addInitScript("delete globalThis.WebAssembly");
  await page.goto(yard.url);
  await assertSays(page, /needs WebAssembly/);
});

test("a page that is cut short or damaged says so", async (context) => {
  await assertSays(await openText(context, html.slice(0, -200_000)), /ends before the game does/);
  await assertSays(await openText(context, html.slice(0, -200_000) + html.slice(-199_993)), /incomplete or damaged/);
});

test("the empty player says how to put a game in it", async (context) => {
  await assertSays(await openText(context, readFileSync(join(SITE, "player.html"), "utf8")), /dark-streets export/);
});

test("a command that fails shows its message", async (context) => {
  await assertSays(
    await openText(context, html.replace('"play"', '"play", "--sideways"')),
    /could not start.*--sideways/s,
  );
});

test("a panic shows its message, as text", async (context) => {
  const page = await openGame(await newPage(context), yard.url);
  await page.evaluate(() => darkStreetsHost.panicked("index <b>3</b> is out of bounds"));
  await assertSays(page, /has stopped.*index <b>3<\/b> is out of bounds/s);
});

test("a context that is lost again and again ends in a message, and not in endless reloads", async (context) => {
  const page = await newPage(context);
  // With the page's clock stopped, every loss is an early one, however slow this machine is.
  await page.addInitScript("{ const date = Date.now(); Date.now = () => date; }");
  await openGame(page, yard.url);
  for (let loss = 0; loss < 2; loss++) {
    await Promise.all([page.waitForEvent("framenavigated"), loseGraphics(page)]);
    await untilPlaying(page);
  }
  await loseGraphics(page);
  await assertSays(page, /graphics keep failing/);
});
