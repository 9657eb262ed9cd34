// The playground's entry point.

import { connectButtons, connectWindow } from "./controls.ts";
import { GamePane } from "./game/game_pane.ts";
import { Playground } from "./playground.ts";
import { fetchModule } from "./program/module.ts";
import { Shelf } from "./project/shelf.ts";
import { byId } from "./ui/dom.ts";
import { attempt, describe, warn } from "./ui/notices.ts";
import { pixelText } from "./ui/pixel_text.ts";
import { showSaveState } from "./ui/save_state.ts";

for (const heading of document.querySelectorAll("[data-pixel-text]")) {
  heading.replaceChildren(...pixelText(heading.textContent));
}

const module = fetchModule((fraction) => byId("progress").setAttribute("value", String(fraction)));
module.then(
  () => byId("loading").remove(),
  (error: unknown) => {
    const isFromDisk = location.protocol === "file:";
    const reason = isFromDisk ? "The playground must be served by a web server." : describe(error);
    byId("loading").textContent = `The game could not be loaded. ${reason}`;
  },
);

const shelf = await Shelf.open({
  stateChanged(saved) {
    if (saved === playground.saved) showSaveState(saved.state);
  },
  copied({ project }) {
    playground.rememberProject();
    warn(`Another tab has changed or deleted this project, so your work here goes on in a copy, "${project.name}".`);
  },
});
const game = new GamePane(module, (frame) => connectWindow(frame, playground, game));
const playground: Playground = new Playground(shelf, module, game);

connectButtons(playground, game);
connectWindow(window, playground, game);
addEventListener("hashchange", () => attempt(() => playground.openLink()));
addEventListener("beforeunload", (event) => {
  if (shelf.hasUnsavedWork) event.preventDefault();
});
attempt(() => playground.begin());
