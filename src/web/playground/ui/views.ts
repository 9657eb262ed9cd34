// On a narrow screen the files, the text and the game take turns. On a wide one this changes nothing.

import { byId } from "./dom.ts";

export const VIEWS = ["files", "text", "game"] as const;

export function showView(chosen: (typeof VIEWS)[number]): void {
  document.body.dataset.view = chosen;
  for (const view of VIEWS) byId(`view-${view}`).ariaPressed = String(view === chosen);
}
