// The playground never loses work: to a reload, another tab, a link, or storage that fails.

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import type { Page } from "playwright-core";
import {
  addWithButton,
  fileList,
  NO_GAME,
  openPlayground,
  press,
  projectNames,
  shownText,
  typeAtTop,
  untilText,
  useSite,
} from "./playground_page.ts";

const site = useSite(NO_GAME);

async function untilSaved(page: Page): Promise<void> {
  await untilText(page.locator("#save-state"), /^Saved$/);
}

async function openProject(page: Page, name: string): Promise<string> {
  await press(page, "Projects");
  await page.locator(".projects strong").getByText(name, { exact: true }).click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  return shownText(page);
}

function linkHolding(header: object, bytes: string | Buffer = ""): string {
  const whole = Buffer.concat([Buffer.from(`${JSON.stringify(header)}\n`), Buffer.from(bytes)]);
  return `${site.url}#project=${deflateSync(whole).toString("base64url")}`;
}

test("work survives closing the tab at once, and two tabs keep both of their versions", async (context) => {
  const visitor = await site.newVisitor(context);
  const closed = await openPlayground(visitor, site.url);
  await typeAtTop(closed, "// one\n");
  await closed.close();
  const first = await openPlayground(visitor, site.url);
  assert.match(await shownText(first), /^\/\/ one\n\/\/ Play/);

  const second = await openPlayground(visitor, site.url);
  await typeAtTop(first, "// first\n");
  await untilSaved(first);
  await typeAtTop(second, "// second\n");
  await untilText(second.locator("#notices"), "goes on in a copy");
  await untilSaved(second);
  await Promise.all([first.reload(), second.reload()]);
  await untilText(first.locator(".cm-content"), /^\/\/ first\/\/ one/);
  await untilText(second.locator(".cm-content"), /^\/\/ second\/\/ one/);
  assert.deepEqual(await projectNames(first), ["My street", "My street (copy)"]);
});

test("links", async (context) => {
  const page = await openPlayground(await site.newVisitor(context), site.url);
  const notices = page.locator("#notices");

  await context.test("a link holds a project whole, and opens beside the visitor's own work", async () => {
    await typeAtTop(page, "// shared é😀\n");
    const shared = await shownText(page);
    await press(page, "Share");
    const link = await page.getByLabel("Link").inputValue();
    await page.keyboard.press("Escape");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await typeAtTop(page, "// mine\n");
    await untilSaved(page);

    await page.goto("about:blank");
    await page.goto(link);
    await untilText(notices, "new project");
    assert.equal(await shownText(page), shared);
    await untilSaved(page);
    await page.reload();
    await page.locator(".cm-content").waitFor();
    assert.deepEqual(await projectNames(page), ["My street", "My street 2"]);
    assert.match(await openProject(page, "My street"), /^\/\/ mine/);
  });

  await context.test("a bad link is refused, and makes no project", async () => {
    const good = linkHolding({ name: "a", sizes: [["a.ron", 3]] }, "abc");
    const refusals: [link: string, reason: string][] = [
      [good.slice(0, -4), "damaged"],
      [linkHolding({ name: "a", sizes: [["../a.ron", 0]] }), "not a path inside the project"],
      [linkHolding({ name: "a", sizes: [["a.ron", 9]] }, "abc"), "damaged"],
      [linkHolding({ name: "a", sizes: [["a.ron", 20_000_000]] }, Buffer.alloc(20_000_000)), "more than the 1 MiB"],
      [good + "A".repeat(32_000), "too long"],
    ];
    for (const [link, reason] of refusals) {
      await page.keyboard.press("Escape");
      await page.goto(link);
      await untilText(notices, reason);
    }
    assert.equal((await projectNames(page)).length, 2);
  });

  await context.test("a project that is too large gets no link", async () => {
    await addWithButton(page, { "noise.png": randomBytes(30_000) });
    await untilText(notices, "Added noise.png");
    await press(page, "Share");
    await untilText(notices, "too large for a link");
  });

  await context.test("deleting the open project opens another", async () => {
    await press(page, "Projects");
    await press(page, "Delete My street");
    await press(page.getByRole("dialog", { name: "Delete project" }), "Delete");
    await untilText(page.locator("#project-name"), "My street 2");
    await page.reload();
    assert.deepEqual(await projectNames(page), ["My street 2"]);
  });
});

test("with storage refused it says so, and keeps each project while the tab is open", async (context) => {
  const visitor = await site.newVisitor(context);
  await visitor.addInitScript(`indexedDB.open = () => { throw new DOMException("No.", "SecurityError"); }`);
  const page = await openPlayground(visitor, site.url);
  await untilText(page.locator("#notices"), "will not let the page store");
  await typeAtTop(page, "// mine\n");
  await page.goto(linkHolding({ name: "Theirs", sizes: [] }));
  await untilText(page.locator("#project-name"), "Theirs");
  assert.match(await openProject(page, "My street"), /^\/\/ mine/);
  assert.equal(await page.locator("#save-state").innerText(), "Not saved");
});

test("with storage full it says so, and saves everything once there is room", async (context) => {
  const visitor = await site.newVisitor(context);
  const page = await visitor.newPage();
  const { origin } = new URL(site.url);
  const browser = await visitor.newCDPSession(page);
  await browser.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 200_000 });
  await page.goto(site.url);
  await untilSaved(page);
  await addWithButton(page, { "large.png": randomBytes(1_000_000) });
  await untilText(page.locator("#notices"), "storage is full");
  await press(page, "town.ron");
  await typeAtTop(page, "// mine\n");
  await browser.send("Storage.overrideQuotaForOrigin", { origin });
  await untilSaved(page);
  await page.reload();
  await untilText(page.locator(".cm-content"), /^\/\/ mine/);
  assert.deepEqual(await fileList(page), ["large.png", "town.ron"]);
});
