// What outlasts a reload of this tab. It is kept in `history.state`, which works where storage is refused.

export interface TabState {
  /** The files that storage would not take, by path. Null stands for one that was removed. */
  unsaved: Record<string, string | null>;
  /** Set while the page reloads after losing its graphics context. */
  isRecovering: boolean;
  /** How many times in a row the context was lost soon after the start. */
  earlyLosses: number;
}

const FRESH: TabState = { unsaved: {}, isRecovering: false, earlyLosses: 0 };

type Entries = Partial<Record<string, Partial<TabState>>> | null;

export function readTabState(identity: string): TabState {
  return { ...FRESH, ...(history.state as Entries)?.[keyOf(identity)] };
}

/** Gives false if the browser refuses, as Safari does after a hundred changes in quick succession. */
export function changeTabState(identity: string, change: Partial<TabState>): boolean {
  try {
    history.replaceState(
      { ...(history.state as Entries), [keyOf(identity)]: { ...readTabState(identity), ...change } },
      "",
    );
    return true;
  } catch {
    return false;
  }
}

function keyOf(identity: string): string {
  return `dark-streets:${identity}`;
}
