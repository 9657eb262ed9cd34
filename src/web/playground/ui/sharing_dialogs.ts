// The ways in which a project leaves the browser: as a download, or in a link.

import { download } from "../../common/download.ts";
import type { Commands } from "../program/commands.ts";
import { type Download, exportGame, zipEveryFile } from "../project/downloads.ts";
import { countInWords, sizeInWords } from "../project/limits.ts";
import { toFragment } from "../project/link.ts";
import type { Project } from "../project/project.ts";
import { Dialog } from "./dialogs.ts";
import { card, element } from "./dom.ts";
import { inform, warn } from "./notices.ts";

const MOST_NAMED_FILES = 4;

export function showDownloads(project: Project, commands: Commands): void {
  const choice = (title: string, description: string, make: () => Promise<Download> | Download) =>
    card(title, description, () => void dialog.finishWith(async () => deliver(await make())));
  const played = project.played ?? "the played file";
  const choices = [
    choice("Playable page", `One .html file that plays ${played}, with no server and no network`, () =>
      exportGame(project, commands, "html"),
    ),
    choice("Game zip", `${played} and the files that it uses, checked, for dark-streets play`, () =>
      exportGame(project, commands, "zip"),
    ),
    choice("Every file", "A zip of the project as it is, errors and all, to keep or to open here again", () =>
      zipEveryFile(project),
    ),
  ];
  const dialog = new Dialog("Download", element("div", { className: "cards tall" }, ...choices));
}

function deliver({ name, bytes, leftOut }: Download): void {
  download(name, bytes);
  const news = `Downloaded ${name}, ${sizeInWords(bytes.length)}.`;
  if (leftOut.length === 0) {
    inform(news);
    return;
  }
  const names = leftOut.slice(0, MOST_NAMED_FILES).join(", ") + (leftOut.length > MOST_NAMED_FILES ? " and more" : "");
  warn(`${news} It leaves out ${countInWords(leftOut.length, "file")} that the game does not use: ${names}.`);
}

export async function showLink(project: Project): Promise<void> {
  const fragment = await toFragment({ name: project.name, played: project.played, files: project.files() });
  const link = new URL(fragment, location.href).href;
  const field = element("input", { value: link, readOnly: true, onfocus: () => field.select() });
  const outcome = element("p", { role: "status" });
  const size = countInWords(link.length, "letter");
  new Dialog(
    "Share",
    element("label", {}, "Link", field),
    outcome,
    element(
      "p",
      { className: "faint" },
      `The link's ${size} hold the whole project as it is now, and nothing is uploaded. Whoever opens it gets a copy.`,
    ),
  );
  try {
    // There is no `clipboard` on a page that is served by plain HTTP.
    await navigator.clipboard.writeText(link);
    outcome.textContent = "Copied to the clipboard.";
  } catch {
    outcome.textContent = "This browser will not let the page copy it. It is selected, for you to copy.";
  }
}
