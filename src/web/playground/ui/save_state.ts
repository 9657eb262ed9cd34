// Says whether the open project is in the browser's storage.

import type { SaveState } from "../project/saved_project.ts";
import { byId } from "./dom.ts";
import { warn } from "./notices.ts";

const ADVICE = "You can go on, but download your work before you close this tab.";

const WORDS: Record<SaveState, { label: string; warning?: string }> = {
  saved: { label: "Saved" },
  saving: { label: "Saving" },
  full: { label: "Not saved", warning: `The browser's storage is full. ${ADVICE} Deleting a project makes room.` },
  refused: { label: "Not saved", warning: `This browser will not let the page store anything. ${ADVICE}` },
};

export function showSaveState(state: SaveState): void {
  const { label, warning } = WORDS[state];
  Object.assign(byId("save-state"), { textContent: label, className: warning ? "error" : "", title: warning ?? "" });
  if (warning) warn(warning);
}
