// The language server in the playground's text, and the keyboard.

import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "./harness.ts";
import {
  NO_GAME,
  openPlayground,
  press,
  replaceText,
  ROOM,
  select,
  shownText,
  untilText,
  useSite,
} from "./playground_page.ts";

const site = useSite(NO_GAME);

test("the language server", async (context) => {
  const page = await openPlayground(await site.newVisitor(context), site.url);
  const [problems, { keyboard }] = [page.locator("#problems"), page];

  async function complete(typed: string, label: string): Promise<void> {
    await keyboard.type(typed);
    await page
      .getByRole("option")
      .filter({ has: page.getByText(label, { exact: true }) })
      .click();
  }

  await context.test("completes a name and a field", async () => {
    await replaceText(page, ROOM);
    await select(page, "paving");
    await complete("asph", "asphalt");
    await select(page, "45),");
    await keyboard.press("ArrowRight");
    await complete(" rai", "rain");
    await keyboard.type("0.5");
    assert.equal(await shownText(page), ROOM.replace("paving", "asphalt").replace("45),", "45), rain: 0.5"));
  });

  await context.test("explains with an author's markup left as text", async () => {
    const markup = "<img src=x onerror=alert(1)>";
    await replaceText(page, ROOM.replace('"brick")', `"brick", spot: "\`\`\`${markup}")`));
    await select(page, "#.....#");
    await keyboard.press("F1");
    await untilText(page.locator(".cm-tooltip"), markup);
    assert.equal(await page.locator(".cm-tooltip img").count(), 0);
  });

  await context.test("goes to a built-in's definition, which cannot be changed", async () => {
    await replaceText(page, ROOM);
    await select(page, "brick");
    await keyboard.press("F12");
    await untilText(page.locator("#shown"), "read-only");
    await untilText(page.locator(".cm-activeLine"), '"brick":');
    await keyboard.type("zzz");
    assert.doesNotMatch(await shownText(page), /zzz/);
    await press(page, "Back");
    assert.equal(await shownText(page), ROOM);
  });

  await context.test("checks the story, and renames a flag", async () => {
    const goal = 'goals: [(text: "Go", unless: "gone")], sun:';
    await replaceText(page, ROOM.replace("sun:", goal));
    await untilText(problems, /nothing sets.*gone/i);
    await select(page, "gone");
    await keyboard.press("F2");
    await page.getByLabel("Name", { exact: true }).fill("left");
    await keyboard.press("Enter");
    await untilText(problems, /nothing sets.*left/i);
  });

  await context.test("starts again after its worker dies", async () => {
    const [worker] = await until("only one worker is left", () => page.workers().length === 1 && page.workers());
    assert.ok(worker);
    await Promise.all([
      worker.waitForEvent("close"),
      worker.evaluate(() => reportError(new Error("out of luck"))).catch(() => undefined),
    ]);
    await replaceText(page, ROOM.replace("brick", "no_such_wall"));
    await untilText(problems, "no_such_wall");
  });

  await context.test("Tab goes through the text and the files without a trap", async () => {
    const stops: string[] = [];
    await page.getByRole("button", { name: "Help" }).focus();
    while (stops.at(-1) !== "Restart" && stops.length < 20) {
      await keyboard.press("Tab");
      stops.push(
        await page.evaluate(() => document.activeElement?.ariaLabel ?? document.activeElement?.textContent ?? ""),
      );
    }
    assert.deepEqual(stops.slice(0, 6), ["New", "Add", "town.ron", "Rename", "Delete", "The text of town.ron"]);
    assert.equal(stops.at(-1), "Restart");
  });
});

test("the shipped game opens, and completes while its story is being checked", async (context) => {
  const page = await openPlayground(await site.newVisitor(context), site.url);
  await press(page, "Projects");
  await press(page, /^Dark Streets/);
  await untilText(page.locator("#played"), "levels/game.ron");
  await page.locator("#story-check").waitFor();
  await until("the story's worker has started", () => page.workers().length === 2);
  await select(page, "streets.ron");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Control+Space");
  await untilText(page.getByRole("option"), "harbour.ron");
  assert.ok(await page.locator("#story-check").isVisible());
});
