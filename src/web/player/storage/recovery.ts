// Bevy cannot rebuild a lost graphics context, so the page reloads and continues from the save.

import { changeTabState, hasTabState, readTabState } from "./tab_state.ts";

/** A context that is lost sooner than this after the start suggests that the next one will be too. */
const EARLY_MS = 60_000;
const MOST_EARLY_LOSSES = 2;

export class Recovery {
  /** Whether this page was loaded to recover from a loss. */
  readonly isResuming: boolean;
  readonly #identity: string;
  readonly #earlyLosses: number;
  readonly #startedAt = Date.now();

  constructor(identity: string) {
    const state = readTabState(identity);
    this.#identity = identity;
    this.isResuming = state.isRecovering;
    // A browser that forgets the count at each reload must not reload for ever.
    this.#earlyLosses = wasReloaded() && !hasTabState(identity) ? MOST_EARLY_LOSSES : state.earlyLosses;
    changeTabState(identity, { isRecovering: false, earlyLosses: 0 });
  }

  /** Reloads as soon as the tab can be seen. Gives false, and does not, if that might go on for ever. */
  reload(): boolean {
    const earlyLosses = Date.now() - this.#startedAt < EARLY_MS ? this.#earlyLosses + 1 : 0;
    const givesUp = earlyLosses > MOST_EARLY_LOSSES;
    changeTabState(this.#identity, { isRecovering: true, earlyLosses: givesUp ? 0 : earlyLosses });
    if (givesUp) return false;
    // A phone takes the context from a tab in the background, and would take the new one as well.
    if (document.hidden) document.addEventListener("visibilitychange", () => location.reload(), { once: true });
    else location.reload();
    return true;
  }
}

function wasReloaded(): boolean {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return navigation?.type === "reload";
}
