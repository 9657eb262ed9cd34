// Decides how much sound to mix and when it plays. Times are in sample frames on the audio clock.

export const SAMPLE_RATE = 44_100;
const frames = (milliseconds: number) => Math.round((milliseconds * SAMPLE_RATE) / 1000);

/** The lead is how far ahead sound is queued, at least. It delays effects, but must outlast the longest frame. */
const LEAD = { least: frames(70), most: frames(400) };
const LEAD_GROWTH = 1.5;
/** The lead shrinks by 2 ms a second, so one slow load does not delay sound for good. */
const LEAD_DECAY = 0.002;
/** A buffer that is started any nearer to the clock may lose its beginning. */
const START_MARGIN = frames(20);
/** Making a buffer's node costs more than mixing a frame's sound, so each buffer runs this far past the lead. */
const BATCH = frames(40);

export class SoundQueue {
  #lead = LEAD.least;
  /** Where the queued sound ends. */
  #end: number | undefined;
  #lastAsked: number | undefined;

  /** How many frames would fill the queue. */
  wanted(now: number): number {
    if (this.#end !== undefined && this.#end < now) {
      this.#lead *= LEAD_GROWTH;
      this.#end = undefined;
    }
    // Growing after a near miss often saves the next slow frame from being heard.
    const sinceAsked = now - (this.#lastAsked ?? now);
    this.#lastAsked = now;
    const lead = Math.max(this.#lead - sinceAsked * LEAD_DECAY, sinceAsked * LEAD_GROWTH, LEAD.least);
    this.#lead = Math.min(lead, LEAD.most);
    const missing = Math.floor(now + this.#lead - (this.#end ?? now));
    return missing > 0 ? missing + BATCH : 0;
  }

  /** Queues a buffer and gives its start: the end of the last one, unless that has passed. */
  add(length: number, now: number): number {
    const start = this.#end !== undefined && this.#end >= now ? this.#end : now + START_MARGIN;
    this.#end = start + length;
    return start;
  }
}
