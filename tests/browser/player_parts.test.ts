// The player's parts that need no browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { decodeDenseText, encodeDenseText } from "../../src/web/player/exported/dense_text.ts";
import { pictureWithPanels, type Rectangle } from "../../src/web/player/layout.ts";
import { SAMPLE_RATE, SoundQueue } from "../../src/web/player/sound/sound_queue.ts";
import { TouchPad } from "../../src/web/player/touch/pad.ts";

test("dense text gives back any bytes, and holds nothing that HTML would change", () => {
  const samples = [0, 1, 5, 6, 7, 13, 6000].flatMap((length) => [
    new Uint8Array(length).fill(255),
    Uint8Array.from({ length }, (_, index) => (index * index * 31 + index) >> 2),
  ]);
  for (const bytes of samples) {
    const text = encodeDenseText(bytes);
    assert.deepEqual(decodeDenseText(text), bytes);
    assert.equal(text.search(/[\0\s<%\u0080-\uffff]/), -1);
  }
});

test("on any phone or tablet, the picture and the panels fit and do not overlap", () => {
  const overlap = (a: Rectangle, b: Rectangle) =>
    a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
  for (const ratio of [1.5, 2, 2.625, 3]) {
    for (let across = 300; across < 1400; across += 37) {
      for (let down = 240; down < 1400; down += 41) {
        const [width, height] = [Math.floor(across * ratio), Math.floor(down * ratio)];
        const { picture, panels } = pictureWithPanels({ x: 0, y: 0, width, height }, ratio);
        const where = `${across}x${down} at ${ratio}`;
        assert.ok(panels && picture.width % 128 === 0, where);
        const { left, right } = panels;
        assert.ok(!overlap(picture, left) && !overlap(picture, right) && !overlap(left, right), where);
        for (const part of [picture, left, right]) {
          assert.ok(
            part.x >= 0 && part.y >= 0 && part.x + part.width <= width && part.y + part.height <= height,
            where,
          );
        }
      }
    }
  }
});

test("two taps and a flick between frames all reach the game", () => {
  const pad = new TouchPad();
  for (let tap = 0; tap < 2; tap++) {
    pad.button(0).press();
    pad.button(0).release();
  }
  pad.sticks[0].tilt([0, 1]);
  pad.sticks[0].release();
  const frames = Array.from({ length: 5 }, () => pad.read());
  assert.deepEqual(
    frames.map((state) => state[4]),
    [1, 0, 1, 0, 0],
  );
  assert.deepEqual(
    frames.map((state) => state[1]),
    [1, 0, 0, 0, 0],
  );
});

/** Runs the queue on frames of these lengths, in milliseconds. Gives the number of gaps, and the final delay. */
function playFrames(lengths: number[]): { gaps: number; delayMs: number } {
  const queue = new SoundQueue();
  let [now, end, gaps] = [0, 0, 0];
  for (const milliseconds of lengths) {
    const length = queue.wanted(now);
    if (length > 0) {
      const start = queue.add(length, now);
      if (end > 0 && start !== end) gaps++;
      end = start + length;
    }
    now += Math.round((milliseconds * SAMPLE_RATE) / 1000);
  }
  return { gaps, delayMs: ((end - now) / SAMPLE_RATE) * 1000 };
}

const repeat = (count: number, ...lengths: number[]) => Array.from({ length: count }, () => lengths).flat();

test("sound has no gaps at any steady frame rate from 240 down to 15", () => {
  for (const milliseconds of [4, 17, 33, 66]) assert.equal(playFrames(repeat(1000, milliseconds)).gaps, 0);
});

test("after one gap, sound is queued far enough ahead for the next slow frame", () => {
  assert.equal(playFrames(repeat(50, ...repeat(30, 17), 200)).gaps, 1);
});

test("the delay shrinks again once frames are steady", () => {
  assert.ok(playFrames([17, 1000, ...repeat(60, 17)]).delayMs > 300);
  assert.ok(playFrames([17, 1000, ...repeat(12_000, 17)]).delayMs < 110);
});
