import assert from "node:assert/strict";
import { test } from "node:test";
import {
  beginAndWalk,
  embed,
  exportPage,
  holding,
  loseGraphics,
  moveUntil,
  openGame,
  savedPose,
  START,
  untilPlaying,
  usePages,
  waitFrames,
  writeGame,
} from "./game_page.ts";

const game = exportPage(writeGame("First"));
const newPage = usePages();

test("a game continues after a reload, even from another address, and another game does not", async (context) => {
  const page = await openGame(await newPage(context), game.url);
  await beginAndWalk(page, START.x + 4);

  await openGame(page, exportPage(writeGame("Second")).url);
  assert.equal(await savedPose(page), undefined);

  await openGame(page, exportPage(writeGame("First")).url);
  await page.keyboard.press("Enter");
  const pose = await moveUntil(page, holding(page, "ArrowLeft"), ({ angle }) => angle > 0);
  assert.ok(pose.x > START.x + 4);
  assert.equal(await page.locator("#notice").isVisible(), false);
});

test("in a frame that is refused storage it plays, says so once, and keeps its place through a lost context", async (context) => {
  const page = await newPage(context);
  const frame = await embed(page, game, "allow-scripts");
  const notice = frame.getByRole("status");
  assert.match((await frame.locator("#notice").textContent()) ?? "", /does not let the game save/);
  await notice.evaluateAll((notices) => notices.forEach((shown) => (shown as HTMLElement).click()));
  await beginAndWalk(page, START.x + 2, frame);
  assert.equal(await notice.isVisible(), false);

  await Promise.all([page.waitForEvent("framenavigated"), loseGraphics(frame)]);
  await untilPlaying(frame);
  // No Enter: it must go straight back into the game.
  const pose = await moveUntil(frame, holding(page, "ArrowLeft"), ({ angle }) => angle > 0);
  assert.ok(pose.x > START.x + 2);
});

test("with storage full it plays, says so beside the picture, and stores its save once there is room", async (context) => {
  const page = await openGame(await newPage(context), game.url);
  await page.evaluate(() => {
    for (let size = 1 << 23, count = 0; size >= 1;) {
      try {
        localStorage.setItem(`filler ${count++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await page.keyboard.press("Enter");
  const notice = page.getByRole("status").filter({ hasText: "storage is full" });
  const [said, picture] = [await notice.boundingBox(), await page.locator("canvas").boundingBox()];
  assert.ok(said && picture && said.y + said.height <= picture.y);
  const { x } = await moveUntil(page, holding(page, "w"), (pose) => pose.x > START.x);

  await page.evaluate(() => localStorage.clear());
  await moveUntil(page, holding(page, "w"), (pose) => pose.x > x);
  await waitFrames(page, 2);
  assert.ok(await page.evaluate(() => Object.keys(localStorage).some((key) => key.endsWith("/save.ron"))));
  assert.doesNotMatch(await page.evaluate(() => window.name), /save\.ron/);
});
