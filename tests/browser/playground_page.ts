// Opens the playground, and works it as a visitor would.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, type TestContext } from "node:test";
import type { Browser, BrowserContext, Frame, Locator, Page } from "playwright-core";
import { launchChromium, newProfile, scratchFolder, type Server, serveFolder, SITE, until } from "./harness.ts";

/** Without WebGL the game does not start, which spares the processor in tests that are about something else. */
export const NO_GAME = ["--disable-3d-apis"];

export interface Site {
  url: string;
  /** A visitor with storage of their own. After the test, no page of theirs may have thrown or left the site. */
  newVisitor(test: TestContext): Promise<BrowserContext>;
}

/** Serves the playground under a path, for the tests of one file. */
export function useSite(browserFlags: string[] = []): Site {
  let browser: Browser;
  let server: Server;
  const site: Site = {
    url: "",
    async newVisitor(test) {
      const faults: string[] = [];
      const visitor = await newProfile(browser, { viewport: { width: 1000, height: 600 } });
      visitor.on("weberror", (error) => faults.push(String(error.error())));
      visitor.on("request", (request) => {
        const url = request.url();
        if (url.startsWith("http") && !url.startsWith(site.url)) faults.push(`A request went to ${url}`);
      });
      test.after(async () => {
        await visitor.close();
        assert.deepEqual(faults, []);
      });
      return visitor;
    },
  };
  before(async () => {
    [browser, server] = await Promise.all([launchChromium(browserFlags), serveFolder(SITE, "some/path/")]);
    site.url = server.url;
  });
  after(async () => {
    server.close();
    await browser.close();
  });
  return site;
}

export async function openPlayground(visitor: BrowserContext, url: string): Promise<Page> {
  const page = await visitor.newPage();
  await page.goto(url);
  await page.locator(".cm-content").waitFor();
  return page;
}

/** Waits for the game's first frame. */
export async function gameFrame(page: Page): Promise<Frame> {
  await page.locator("#game[data-state=playing]").waitFor();
  return until("the game has a frame", () => page.mainFrame().childFrames()[0]);
}

export function press(within: Page | Locator, name: string | RegExp): Promise<void> {
  return within.getByRole("button", { name, exact: true }).click();
}

export async function untilText(locator: Locator, text: string | RegExp): Promise<void> {
  await locator.filter({ hasText: text }).first().waitFor();
}

/** The lines that CodeMirror has drawn, which for a short file are all of them. */
export async function shownText(page: Page): Promise<string> {
  return (await page.locator(".cm-line").allTextContents()).join("\n");
}

export async function replaceText(page: Page, text: string): Promise<void> {
  await page.locator(".cm-content").focus();
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(text);
}

export async function typeAtTop(page: Page, text: string): Promise<void> {
  await page.locator(".cm-content").focus();
  await page.keyboard.press("Control+Home");
  await page.keyboard.type(text);
}

/** Selects the next place that has `text`, with the search panel. */
export async function select(page: Page, text: string): Promise<void> {
  await page.locator(".cm-content").focus();
  await page.keyboard.press("Control+f");
  await page.keyboard.type(text);
  await page.keyboard.press("Enter");
  await page.keyboard.press("Escape");
}

export type Upload = Record<string, string | Uint8Array>;

export async function drop(target: Locator, files: Upload): Promise<void> {
  const entries = Object.entries(files).map(([name, contents]) => ({ name, bytes: [...Buffer.from(contents)] }));
  await target.evaluate((element, entries) => {
    const dataTransfer = new DataTransfer();
    for (const { name, bytes } of entries) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, entries);
}

export async function addWithButton(page: Page, files: Upload): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Add")]);
  const entries = Object.entries(files);
  await chooser.setFiles(entries.map(([name, contents]) => ({ name, mimeType: "", buffer: Buffer.from(contents) })));
}

/** Takes one of the choices under Download, and gives the path of what arrives. */
export async function download(page: Page, choice: RegExp): Promise<string> {
  await press(page, "Download");
  const [arrived] = await Promise.all([page.waitForEvent("download"), press(page, choice)]);
  const path = join(scratchFolder(), arrived.suggestedFilename());
  await arrived.saveAs(path);
  return path;
}

export async function projectNames(page: Page): Promise<string[]> {
  await press(page, "Projects");
  await page.getByRole("dialog").waitFor();
  const names = await page.locator(".projects strong").allTextContents();
  await page.keyboard.press("Escape");
  return names.sort();
}

export function fileList(page: Page): Promise<string[]> {
  return page.locator("#file-tree button").evaluateAll((rows: HTMLButtonElement[]) => rows.map((row) => row.value));
}

export function read(...path: string[]): Buffer {
  return readFileSync(join(...path));
}

/** A level in which nothing moves, so that a change in the picture means something. */
export const ROOM = `Level(
    legend: {
        '.': (floor: "paving"),
        '#': (wall: "brick"),
    },
    map: [
        "#######",
        "#.....#",
        "#.....#",
        "#.....#",
        "#######",
    ],
    start: (x: 1.5, y: 2.5, angle: 0),
    sky: (clouds: 0),
    sun: (angle: 200, elevation: 45),
)
`;
