import assert from "node:assert/strict";
import { test } from "node:test";
import { SAMPLE_RATE } from "../../src/web/player/sound/sound_queue.ts";
import {
  beginAndWalk,
  exportPage,
  holding,
  moveUntil,
  openGame,
  saveNow,
  setHidden,
  START,
  usePages,
  waitFrames,
  writeGame,
} from "./game_page.ts";
import { until } from "./harness.ts";

/** A buffer that the page started. Times are in sample frames. */
interface Started {
  start: number;
  length: number;
  /** The audio clock at that moment. */
  now: number;
  isSilent: boolean;
}

declare global {
  const heard: { contexts: AudioContext[]; buffers: Started[] };
}

/** Records what the page does with Web Audio, and changes none of it. */
const LISTENER = `{
  globalThis.heard = { contexts: [], buffers: [] };
  globalThis.AudioContext = class extends AudioContext {
    constructor(options) {
      super(options);
      heard.contexts.push(this);
    }
  };
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (when) {
    start.call(this, when);
    const { buffer, context } = this;
    const isSilent = buffer.getChannelData(0).every((sample) => sample === 0);
    const frames = (seconds) => seconds * context.sampleRate;
    heard.buffers.push({ start: frames(when), length: buffer.length, now: frames(context.currentTime), isSilent });
  };
}`;

const newPage = usePages();

test("a game with music", async (context) => {
  const page = await newPage(context);
  await page.addInitScript(LISTENER);
  await openGame(page, exportPage(writeGame("Sound", `music: "hedgerow_birds"`)).url);
  const states = () => page.evaluate(() => heard.contexts.map(({ state }) => state).join());

  await context.test("is silent before the first input", async () => {
    await waitFrames(page, 10);
    assert.deepEqual(await page.evaluate(() => [heard.contexts.length, heard.buffers.length]), [0, 0]);
  });

  await context.test("then queues each buffer at the very sample where the last one ends", async () => {
    await beginAndWalk(page, START.x);
    await page.waitForFunction(() => heard.buffers.filter(({ isSilent }) => !isSilent).length > 60);
    const buffers = await page.evaluate(() => heard.buffers);
    assert.equal(await page.evaluate(() => heard.contexts[0]?.sampleRate), SAMPLE_RATE);
    let [end, joins] = [0, 0];
    for (const { start, length, now } of buffers) {
      assert.ok(Math.abs(start - Math.round(start)) < 1e-6, `${start} is between samples`);
      // A busy machine may let the queue run dry, and only then may there be a gap.
      if (Math.round(start) === end) joins++;
      else assert.ok(end <= Math.round(now), `a buffer starts at ${start}, though the last ends at ${end}`);
      end = Math.round(start) + length;
    }
    assert.ok(joins > buffers.length / 2);
  });

  await context.test("is silent while its tab is hidden, and paused on coming back", async () => {
    await setHidden(page, true);
    await until("the sound has stopped", async () => (await states()) === "suspended");
    await setHidden(page, false);
    await until("the sound is back", async () => (await states()) === "running");

    const paused = await saveNow(page);
    await page.keyboard.down("ArrowLeft");
    await waitFrames(page, 10);
    await page.keyboard.up("ArrowLeft");
    assert.deepEqual(await saveNow(page), paused);
    await page.keyboard.press("Escape");
    await moveUntil(page, holding(page, "ArrowLeft"), ({ angle }) => angle > 0);
  });
});
