// What the page's buttons and keys do.

import { convertFile, deleteFile, newFile, renameFile } from "./file_actions.ts";
import type { GamePane } from "./game/game_pane.ts";
import type { Playground } from "./playground.ts";
import { byId } from "./ui/dom.ts";
import { acceptDrops, chooseFiles } from "./ui/dropping.ts";
import { showHelp } from "./ui/help_dialog.ts";
import { attempt, dismissNotices, inform } from "./ui/notices.ts";
import { showProjects } from "./ui/projects_dialog.ts";
import { showDownloads, showLink } from "./ui/sharing_dialogs.ts";
import { showView, VIEWS } from "./ui/views.ts";
import type { Workspace } from "./workspace.ts";

type Action = (workspace: Workspace, shown: string) => Promise<void> | void;

export function connectButtons(playground: Playground, game: GamePane): void {
  const { commands } = playground;
  const onProject: Record<string, Action> = {
    download: ({ project }) => showDownloads(project, commands),
    share: ({ project }) => showLink(project),
    "new-file": (workspace) => newFile(workspace, commands),
    "add-files": () => chooseFiles((files) => playground.receive(files)),
    "rename-file": renameFile,
    "delete-file": deleteFile,
    "convert-file": (workspace, shown) => convertFile(workspace, commands, shown),
    "play-file": (workspace, shown) => {
      workspace.project.played = shown;
      workspace.focusText();
    },
    back: (workspace) => {
      workspace.showOwnFile();
      workspace.focusText();
    },
    restart: (workspace) => workspace.restart(),
    edit: () => game.toggleEditor(),
  };
  for (const [id, action] of Object.entries(onProject)) {
    byId(id).onclick = () =>
      attempt(() => {
        const { workspace } = playground;
        if (!workspace) throw new Error("No project has opened yet.");
        return action(workspace, workspace.shown ?? "");
      });
  }
  byId("projects").onclick = () => attempt(() => showProjects(playground));
  byId("help").onclick = showHelp;
  for (const view of VIEWS) byId(`view-${view}`).onclick = () => showView(view);
}

/** Listens on the page's window, or on that of the game's frame. */
export function connectWindow(target: Window, playground: Playground, game: GamePane): void {
  acceptDrops(target, (files) => playground.receive(files));
  const isPage = target === window;

  function shortcut({ key, ctrlKey, metaKey }: KeyboardEvent): (() => void) | undefined {
    const hasControl = ctrlKey || metaKey;
    if (hasControl && key === "Enter") return isPage ? () => game.focus() : goToText;
    if (hasControl && key === "s" && isPage)
      return () => inform("There is no need to save: each change is kept at once.");
    if (key === "F8" && isPage) return () => game.toggleEditor();
    return undefined;
  }

  function goToText(): void {
    target.document.exitPointerLock();
    showView("text");
    playground.workspace?.focusText();
  }

  function onKey(event: KeyboardEvent): void {
    if (document.querySelector("dialog")) return;
    if (event.key === "Escape" && isPage) dismissNotices();
    const act = shortcut(event);
    if (!act) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (!event.repeat) act();
  }
  target.addEventListener("keydown", onKey, { capture: true });
}
