// Short messages at the foot of the page. Good news fades; anything else stays until it is dismissed.

import { button, byId, element } from "./dom.ts";

const NEWS_LIFETIME_MS = 8000;
const MOST_NOTICES = 3;

export function inform(text: string): void {
  const notice = show(text, "news");
  setTimeout(() => notice.remove(), NEWS_LIFETIME_MS);
}

export function warn(text: string): void {
  show(text, "warning");
}

export function complain(error: unknown): void {
  show(describe(error), "error");
}

export function describe(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Does something that the visitor asked for, and says why if it fails. */
export function attempt(work: () => Promise<void> | void): void {
  (async () => work())().catch(complain);
}

export function dismissNotices(): void {
  byId("notices").replaceChildren();
}

function show(text: string, kind: "news" | "warning" | "error"): HTMLElement {
  const notices = byId("notices");
  for (const old of [...notices.children]) if (old.firstChild?.textContent === text) old.remove();
  const dismiss = button("×", () => notice.remove(), { ariaLabel: "Dismiss", className: "quiet" });
  const notice: HTMLElement = element("div", { className: `notice ${kind}` }, element("p", {}, text), dismiss);
  notices.append(notice);
  if (notices.childElementCount > MOST_NOTICES) (notices.querySelector(".news") ?? notices.firstElementChild)?.remove();
  return notice;
}
