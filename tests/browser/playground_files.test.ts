// Files going into the playground, and coming out of it.

import assert from "node:assert/strict";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { REPOSITORY, runNative, scratchFolder } from "./harness.ts";
import {
  addWithButton,
  download,
  drop,
  fileList,
  NO_GAME,
  openPlayground,
  press,
  read,
  replaceText,
  ROOM,
  shownText,
  typeAtTop,
  untilText,
  useSite,
} from "./playground_page.ts";

const site = useSite(NO_GAME);

const MAP = `<map orientation="orthogonal" width="3" height="2" tilewidth="16" tileheight="16">
  <tileset firstgid="1" source="../tiles/walls.tsx"/>
  <layer width="3" height="2"><data encoding="csv">1,1,1,1,0,1</data></layer>
</map>`;
const TILESET = `<tileset name="walls" tilewidth="16" tileheight="16" tilecount="64" columns="8">
  <image source="art/walls.png" width="128" height="128"/>
</tileset>`;

/** Downloads every file, and gives the folder that the native program unpacks them in. */
async function everyFile(page: Page): Promise<string> {
  const folder = scratchFolder();
  runNative(["unpack", await download(page, /^Every file/), folder]);
  return folder;
}

test("files", async (context) => {
  const page = await openPlayground(await site.newVisitor(context), site.url);
  const [notices, text, dialog] = [page.locator("#notices"), page.locator(".cm-content"), page.getByRole("dialog")];
  const made = scratchFolder();
  runNative(["render", "tv", "-o", "walls.png"], made);
  runNative(["convert", "taxi", "cab.vox"], made);

  await context.test("a file can be made, played, renamed and deleted", async () => {
    await press(page, "New");
    await page.getByLabel("Path").fill("../out");
    await press(dialog, "Create");
    await untilText(dialog, "not a path inside the project");
    await page.getByLabel("Path").fill("models/lamp");
    await page.getByLabel("Begin with").selectOption("model");
    await press(dialog, "Create");
    await untilText(text, "Lantern");
    await press(page, "Play");

    await press(page, "Rename");
    await page.getByLabel("Path").fill("town.ron");
    await press(dialog, "Rename");
    await untilText(dialog, "already a file");
    await page.getByLabel("Path").fill("é #1.ron");
    await press(dialog, "Rename");
    await untilText(page.locator("#played"), "é #1.ron");
    await replaceText(page, "Model(nonsense: 1)");
    await untilText(page.locator("#problem-list"), "é #1.ron:1");

    await press(page, "Delete");
    await press(dialog, "Delete");
    await untilText(page.locator("#played"), "nothing");
    assert.deepEqual(await fileList(page), ["town.ron"]);
    await press(page, "Play");
  });

  await context.test("a dropped picture and model come with examples that work", async () => {
    await drop(text, { "cab.vox": read(made, "cab.vox"), "poster.png": read(made, "walls.png") });
    await untilText(page.locator("#shown"), "cab.vox");
    const model = await page.locator("#preview pre").innerText();
    await press(page, "poster.png");
    const wall = await page.locator("#preview pre").first().innerText();
    await press(page, "town.ron");
    await replaceText(page, `Level(${model}\n${wall}\nmap: ["WWWWW"], start: (x: 0.5, y: 0.5, z: 1))`);
    await untilText(page.locator("#problem-count"), /^(No problems|\d+ warnings?)$/);
  });

  await context.test("a Tiled map's files go where it looks for them, and it converts", async () => {
    await drop(text, { "yard.tmx": MAP, "walls.tsx": TILESET, "walls.png": read(made, "walls.png") });
    await untilText(notices, "maps/yard.tmx, tiles/walls.tsx, tiles/art/walls.png");
    await press(page, "Convert");
    await untilText(text, "../tiles/art/walls.png");
  });

  await context.test("a game's zip says what it leaves out, plays natively, and opens as a new project", async () => {
    const zip = await download(page, /^Game zip/);
    await untilText(notices, /leaves out 4 files.*maps\/yard\.ron/);
    assert.match(runNative(["replay", zip, join(REPOSITORY, "tests/version_1/replay.ron")]), /town\.ron/);
    await addWithButton(page, { "Gift.zip": read(zip) });
    await untilText(page.locator("#project-name"), "Gift");
    assert.deepEqual(await fileList(page), ["cab.vox", "poster.png", "town.ron"]);
    assert.equal(await page.locator("#played").innerText(), "town.ron");
  });

  await context.test("work with an error is not exported, but can be downloaded and opened again", async () => {
    await replaceText(page, "Level(broken");
    await press(page, "Download");
    await press(page, /^Playable page/);
    await untilText(dialog, "town.ron:1:");
    await page.keyboard.press("Escape");
    await addWithButton(page, { "Broken.zip": read(await download(page, /^Every file/)) });
    await untilText(page.locator("#project-name"), "Broken");
    assert.equal(await shownText(page), "Level(broken");
  });

  await context.test("a file keeps its encoding and line ends, whether it is only opened or edited", async () => {
    const windows = (level: string) => `\ufeff${level.replaceAll("\n", "\r\n")}`;
    const spellings = {
      "bom.ron": (level: string) => Buffer.from(windows(level)),
      "little.ron": (level: string) => Buffer.from(windows(level), "utf16le"),
      "big.ron": (level: string) => Buffer.from(`\ufeff${level}`, "utf16le").swap16(),
    };
    const mixed = Buffer.from("// caf\xe9\r\n//\r//\n", "latin1");
    for (const [name, spell] of Object.entries(spellings)) {
      await drop(text, { [name]: spell(ROOM) });
      await untilText(page.locator("#shown"), name);
      await typeAtTop(page, "// é😀\n");
    }
    await drop(text, { "mixed.ron": mixed });
    await untilText(text, "café");
    const folder = await everyFile(page);
    for (const [name, spell] of Object.entries(spellings))
      assert.deepEqual(read(folder, name), spell(`// é😀\n${ROOM}`));
    assert.deepEqual(read(folder, "mixed.ron"), mixed);
  });

  await context.test("a file that is too large, a damaged zip and a replacement change nothing unasked", async () => {
    const before = await everyFile(page);
    const huge = join(made, "huge.png");
    writeFileSync(huge, Buffer.alloc(17 * 1024 * 1024));
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Add")]);
    await chooser.setFiles(huge);
    await untilText(notices, "at most 16 MiB");
    await drop(text, { "bad.zip": "PK nonsense" });
    await untilText(notices, "bad.zip");
    await drop(text, { "town.ron": ROOM });
    await press(dialog, "Cancel");
    const after = await everyFile(page);
    assert.deepEqual(readdirSync(after), readdirSync(before));
    assert.deepEqual(read(after, "town.ron"), read(before, "town.ron"));
  });
});
