import assert from "node:assert/strict";
import { test } from "node:test";
import type { Locator, Page } from "playwright-core";
import {
  canvasPicture,
  exportPage,
  moveUntil,
  openGame,
  savedPose,
  START,
  usePages,
  waitFrames,
  writeGame,
} from "./game_page.ts";
import { until } from "./harness.ts";
import { differingPixels, type Picture, render } from "./pictures.ts";

const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
const newPage = usePages();

interface Point {
  x: number;
  y: number;
}

/** Real touches, as the browser gets them from a screen. */
async function fingersOn(page: Page) {
  const session = await page.context().newCDPSession(page);
  const send = (type: "touchStart" | "touchMove" | "touchEnd", points: Point[]) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map((point, id) => ({ ...point, id })) });
  return {
    down: (...points: Point[]) => send("touchStart", points),
    move: (...points: Point[]) => send("touchMove", points),
    up: () => send("touchEnd", []),
  };
}

async function boxOf(locator: Locator) {
  const box = await locator.boundingBox();
  assert.ok(box);
  return box;
}

/** A point of an element, from its top left (0, 0) to its bottom right (1, 1). */
async function pointOf(locator: Locator, across = 0.5, down = 0.5): Promise<Point> {
  const box = await boxOf(locator);
  return { x: box.x + box.width * across, y: box.y + box.height * down };
}

function pageView(page: Page): Promise<unknown[]> {
  return page.evaluate(() => [scrollX, scrollY, visualViewport?.scale]);
}

test("on a phone", async (context) => {
  const page = await openGame(await newPage(context, PHONE), exportPage(writeGame("Touch")).url);
  const fingers = await fingersOn(page);
  const control = (name: string) => page.getByRole("button", { name, exact: true });

  await context.test("a tap that falls between two frames begins the game", async () => {
    await control("A").evaluate(
      (button, at) => {
        for (const type of ["pointerdown", "pointerup"]) {
          button.dispatchEvent(new PointerEvent(type, { ...at, bubbles: true, pointerId: 1, pointerType: "touch" }));
        }
      },
      await pointOf(control("A")).then(({ x, y }) => ({ clientX: x, clientY: y })),
    );
    await until("the game has begun", () => savedPose(page));
  });

  await context.test("the left stick walks", async () => {
    const forward = await pointOf(control("Left stick"), 0.5, 0.1);
    const pose = await moveUntil(page, [() => fingers.down(forward), fingers.up], ({ x }) => x > START.x + 1);
    assert.equal(pose.angle, 0);
  });

  await context.test("the controls are on the screen and beside the picture, either way up", async () => {
    for (const viewport of [PHONE.viewport, { width: 664, height: 300 }]) {
      await page.setViewportSize(viewport);
      await waitFrames(page, 3);
      const picture = await boxOf(page.locator("canvas"));
      assert.ok(picture.width >= 256);
      for (const button of await page.getByRole("button").all()) {
        const { x, y, width, height } = await boxOf(button);
        assert.ok(x >= 0 && y >= 0 && x + width <= viewport.width && y + height <= viewport.height);
        assert.ok(x + width <= picture.x || x >= picture.x + picture.width || y >= picture.y + picture.height);
      }
    }
  });

  await context.test("two thumbs walk and turn at once, and do not zoom the page", async () => {
    const thumbs = [await pointOf(control("Left stick"), 0.1, 0.5), await pointOf(control("Right stick"), 0.1, 0.5)];
    await moveUntil(page, [() => fingers.down(...thumbs), fingers.up], ({ y, angle }) => angle > 0 && y !== START.y);
    assert.deepEqual(await pageView(page), [0, 0, 1]);
  });
});

test("a drag spins the island, and a pinch zooms it and not the page", async (context) => {
  const page = await openGame(await newPage(context, PHONE), exportPage("island", ["--plain"]).url);
  const [fingers, canvas] = [await fingersOn(page), page.locator("canvas")];
  const atRest = render(["island", "--plain"]);
  const untilAtRest = () =>
    until("the island is at rest", async () => differingPixels(await canvasPicture(page), atRest) === 0);
  const coverage = ({ data }: Picture) => data.filter((value, index) => index % 4 < 3 && value > 0).length;
  const swipe = async (...paths: [from: number, to: number][]) => {
    const at = (share: number) => Promise.all(paths.map(([from, to]) => pointOf(canvas, from + (to - from) * share)));
    await fingers.down(...(await at(0)));
    for (const share of [0.25, 0.5, 0.75, 1]) {
      await waitFrames(page, 1);
      await fingers.move(...(await at(share)));
    }
    await waitFrames(page, 1);
    await fingers.up();
  };

  await untilAtRest();
  const before = coverage(await canvasPicture(page));
  await swipe([0.1, 0.4], [0.9, 0.6]);
  await until("the island is smaller", async () => coverage(await canvasPicture(page)) < before / 2);

  await page.keyboard.press("r");
  await untilAtRest();
  await swipe([0.3, 0.5]);
  await until("the island has turned", async () => differingPixels(await canvasPicture(page), atRest) > 5000);
  assert.deepEqual(await pageView(page), [0, 0, 1]);
});
