// What the page says when the game cannot start, or cannot go on.

import { element } from "./element.ts";

const FAILURES = {
  noWebAssembly: [
    "This browser cannot run the game",
    "The game needs WebAssembly, which is missing or switched off. Try a recent Firefox, Chrome or Safari.",
  ],
  noWebGl: [
    "This browser cannot show the game",
    "The game needs WebGL2, which is missing or switched off. Turn on hardware acceleration in the browser's settings, or try another browser.",
  ],
  notCompiled: [
    "This browser cannot run the game",
    "It may be too old, or short of memory. Try a recent Firefox, Chrome or Safari.",
  ],
  damaged: ["This page is incomplete or damaged", "Load it again, or ask for another copy."],
  noGame: [
    "There is no game in this page",
    "This is the empty player. To put a game in it, run: dark-streets export FILE OUT.html",
  ],
  commandFailed: ["The game could not start", "It gave this reason:"],
  crashed: ["The game has stopped", "This is a fault in the program. Reload to go on from your last save."],
  graphicsLost: [
    "The graphics keep failing",
    "The browser took its graphics away from the game. Close some other tabs, and reload to go on from your last save.",
  ],
} as const;

export type Failure = keyof typeof FAILURES;

/** Covers the page. `detail` is the program's or the browser's own account. */
export function showFailure(failure: Failure, detail = ""): void {
  const [heading, advice] = FAILURES[failure];
  const reload = element("button", { onclick: () => location.reload() }, "Reload");
  const card = element("div", {}, element("h1", {}, heading), element("p", {}, advice));
  if (detail) card.append(element("pre", { tabIndex: 0 }, detail.trim()));
  if (failure !== "noGame" && failure !== "commandFailed") card.append(reload);
  document.body.append(element("section", { id: "failure", role: "alert" }, card));
}
