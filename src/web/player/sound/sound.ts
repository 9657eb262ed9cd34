// Plays the game's mix through Web Audio, from the first input on, and only while the page can be seen.

import { SAMPLE_RATE, SoundQueue } from "./sound_queue.ts";

/** Browsers differ in which of these allow sound to start. A gamepad is announced at its first press. */
const GESTURES = ["keydown", "mousedown", "pointerup", "touchend", "gamepadconnected"] as const;

export class Sound {
  readonly #queue = new SoundQueue();
  readonly #listening = new AbortController();
  #context: AudioContext | undefined;

  constructor() {
    const options = { capture: true, signal: this.#listening.signal };
    for (const type of GESTURES) addEventListener(type, () => this.#start(), options);
    document.addEventListener("visibilitychange", () => this.#followVisibility(), options);
  }

  wanted(): number {
    return this.#context?.state === "running" ? this.#queue.wanted(clock(this.#context)) : 0;
  }

  play(samples: Float32Array): void {
    const length = samples.length / 2;
    if (!this.#context || length === 0) return;
    const buffer = new AudioBuffer({ length, numberOfChannels: 2, sampleRate: SAMPLE_RATE });
    for (const channel of [0, 1]) {
      const data = buffer.getChannelData(channel);
      for (let frame = 0; frame < length; frame++) data[frame] = samples[2 * frame + channel] ?? 0;
    }
    const source = new AudioBufferSourceNode(this.#context, { buffer });
    source.connect(this.#context.destination);
    source.start(this.#queue.add(length, clock(this.#context)) / SAMPLE_RATE);
  }

  stop(): void {
    this.#listening.abort();
    void this.#context?.close();
    this.#context = undefined;
  }

  #start(): void {
    try {
      // At the mix's own rate the browser resamples the whole stream. Resampling each buffer would click at the joins.
      this.#context ??= new AudioContext({ sampleRate: SAMPLE_RATE });
    } catch (error) {
      console.warn("The game is silent, as this browser gave it no sound:", error);
      this.stop();
    }
    // A phone call suspends the context too, and only a gesture resumes it.
    if (this.#context?.state !== "running") this.#followVisibility();
  }

  #followVisibility(): void {
    const change = document.hidden ? this.#context?.suspend() : this.#context?.resume();
    change?.catch((error: unknown) => console.warn("The sound device failed:", error));
  }
}

function clock(context: AudioContext): number {
  return Math.round(context.currentTime * SAMPLE_RATE);
}
