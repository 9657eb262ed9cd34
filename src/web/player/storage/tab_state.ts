// What outlasts a reload of the page. It is kept in `window.name`, which works where storage is refused, and
// also in a sandboxed frame, where `history.state` does not.

export interface TabState {
  /** The files that storage would not take, by path. Null stands for one that was removed. */
  unsaved: Record<string, string | null>;
  /** Set while the page reloads after losing its graphics context. */
  isRecovering: boolean;
  /** How many times in a row the context was lost soon after the start. */
  earlyLosses: number;
}

const FRESH: TabState = { unsaved: {}, isRecovering: false, earlyLosses: 0 };

/** Whether this game has left anything in the tab. */
export function hasTabState(identity: string): boolean {
  return window.name.startsWith(prefixOf(identity));
}

export function readTabState(identity: string): TabState {
  if (!hasTabState(identity)) return FRESH;
  try {
    return { ...FRESH, ...(JSON.parse(window.name.slice(prefixOf(identity).length)) as Partial<TabState>) };
  } catch {
    return FRESH;
  }
}

export function changeTabState(identity: string, change: Partial<TabState>): void {
  window.name = prefixOf(identity) + JSON.stringify({ ...readTabState(identity), ...change });
}

function prefixOf(identity: string): string {
  return `dark-streets:${encodeURIComponent(identity)}:`;
}
