// Starts, opens, renames and deletes projects.

import type { Playground } from "../playground.ts";
import type { ProjectSummary } from "../project/shelf.ts";
import { STARTERS } from "../project/starters.ts";
import { askForText, confirm, Dialog } from "./dialogs.ts";
import { button, card, element } from "./dom.ts";
import { attempt } from "./notices.ts";

export async function showProjects(playground: Playground): Promise<void> {
  const starters = STARTERS.map((starter) =>
    card(starter.title, starter.description, () => void dialog.finishWith(() => playground.start(starter))),
  );
  const list = element("ul", { className: "projects" });

  function row({ id, name, changedAt }: ProjectSummary): HTMLElement {
    const isOpen = id === playground.saved?.id;
    const when = new Date(changedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
    const open = card(name, isOpen ? "Open now" : when, () => void dialog.finishWith(() => playground.load(id)));
    if (isOpen) open.ariaCurrent = "true";
    const action = (verb: string, work: () => Promise<void>) => {
      const onclick = () =>
        attempt(async () => {
          await work();
          await fill();
          (list.querySelector("button") ?? starters[0])?.focus();
        });
      return button(verb, onclick, { className: "quiet", ariaLabel: `${verb} ${name}` });
    };
    const rename = action("Rename", () =>
      askForText({ title: "Rename project", label: "Name", value: name, verb: "Rename" }, (newName) => {
        if (playground.saved) playground.saved.project.name = newName;
      }),
    );
    const remove = action("Delete", async () => {
      const question = `Delete "${name}" and all of its files? This cannot be undone.`;
      if (await confirm("Delete project", question, "Delete")) await playground.delete(id);
    });
    return element("li", {}, open, ...(isOpen ? [rename] : []), remove);
  }

  async function fill(): Promise<void> {
    list.replaceChildren(...(await playground.shelf.list()).map(row));
  }

  await fill();
  const dialog = new Dialog(
    "Projects",
    element("h3", {}, "Start a new one"),
    element("div", { className: "cards" }, ...starters),
    element("h3", {}, "In this browser"),
    list,
  );
}
