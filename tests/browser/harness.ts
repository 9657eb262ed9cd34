// What every browser test needs: Chromium, the native program, a scratch folder and a static server.

import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, extname, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import playwright, { type Browser, type BrowserContext, type BrowserContextOptions } from "playwright-core";

export const REPOSITORY = resolve(import.meta.dirname, "../..");
/** What `npm run build` makes. */
export const SITE = join(REPOSITORY, "target/web");
/** How long any one wait may take. Only a failing test waits this long. */
export const PATIENCE_MS = 120_000;

const PROGRAM = resolve(REPOSITORY, process.env.DARK_STREETS ?? "target/debug/dark-streets");
const POLL_MS = 50;
const CONTENT_TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** Runs the native program, and gives its standard output. Throws, with its standard error, if it fails. */
export function runNative(commandLine: string[], folder = REPOSITORY): string {
  return execFileSync(PROGRAM, commandLine, { cwd: folder, encoding: "utf8", stdio: "pipe" });
}

/** A new folder, which is removed when the process ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "dark-streets-browser-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Starts the Chromium that $CHROMIUM names, or else the one on the path. It needs no graphics card. */
export function launchChromium(flags: string[] = []): Promise<Browser> {
  const candidates = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? candidates.find(existsSync);
  if (!executablePath) throw new Error("The browser tests need Chromium: put it on the path, or name it in $CHROMIUM.");
  return playwright.chromium.launch({ executablePath, args: ["--enable-unsafe-swiftshader", ...flags] });
}

/** A fresh profile, with storage of its own. The small window keeps drawing without a graphics card quick. */
export async function newProfile(browser: Browser, options: BrowserContextOptions = {}): Promise<BrowserContext> {
  const context = await browser.newContext({ viewport: { width: 480, height: 300 }, ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  return context;
}

/** Asks again and again, and gives the first answer that is not false, null or undefined. */
export async function until<T>(what: string, ask: () => T | Promise<T>): Promise<Exclude<T, false | null | undefined>> {
  const deadline = Date.now() + PATIENCE_MS;
  while (Date.now() < deadline) {
    const answer = await ask();
    if (answer !== false && answer !== null && answer !== undefined)
      return answer as Exclude<T, false | null | undefined>;
    await sleep(POLL_MS);
  }
  throw new Error(`Gave up waiting until ${what}.`);
}

export interface Server {
  /** Ends with a slash. */
  url: string;
  close: () => void;
}

/** Listens on a free port of this machine. */
export async function serve(respond: RequestListener): Promise<Server> {
  const server = createServer(respond);
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close: () => server.close().closeAllConnections(),
  };
}

/** Serves a folder as a static host would, under a path such as `games/mine/`. */
export async function serveFolder(folder: string, under = ""): Promise<Server> {
  const server = await serve((request, response) => {
    const path = new URL(request.url ?? "/", "http://host").pathname.replace(/\/$/, "/index.html");
    if (!path.startsWith(`/${under}`)) return void response.writeHead(404).end();
    readFile(join(folder, path.slice(under.length + 1))).then(
      (bytes) => {
        response.writeHead(200, { "content-type": CONTENT_TYPES[extname(path)] ?? "application/octet-stream" });
        response.end(bytes);
      },
      () => response.writeHead(404).end(),
    );
  });
  return { ...server, url: server.url + under };
}
