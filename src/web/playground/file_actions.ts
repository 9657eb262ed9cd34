// Adds, renames, converts and deletes the files of the open project.

import type { Commands } from "./program/commands.ts";
import { countInWords } from "./project/limits.ts";
import { checkPaths, ending, toArgument, withoutEnding } from "./project/paths.ts";
import type { Files, Project } from "./project/project.ts";
import { type Kind, starterFiles } from "./project/starters.ts";
import { arrangeForTiled } from "./project/tiled_paths.ts";
import { askForText, confirm } from "./ui/dialogs.ts";
import { element } from "./ui/dom.ts";
import { inform } from "./ui/notices.ts";
import type { Workspace } from "./workspace.ts";

const NEW_FILE_KINDS: Record<Kind | "empty", string> = {
  level: "A level",
  model: "A model",
  island: "An island",
  game: "A game, with its first level",
  empty: "An empty file",
};

export async function newFile(workspace: Workspace, commands: Commands): Promise<void> {
  const { project } = workspace;
  const options = Object.entries(NEW_FILE_KINDS).map(([value, label]) => element("option", { value }, label));
  const kinds = element("select", {}, ...options);
  const extras = [element("label", {}, "Begin with", kinds)];
  const question = { title: "New file", label: "Path", value: unusedPath(project, "new"), verb: "Create", extras };
  await askForText(question, async (answer) => {
    const path = ending(answer) ? answer : `${answer}.ron`;
    checkPaths(new Set([path]));
    const kind = kinds.value as Kind | "empty";
    const files = kind === "empty" ? new Map([[path, new Uint8Array()]]) : await starterFiles(commands, path, kind);
    refuseTaken(project, files.keys());
    project.change(files);
    workspace.show(path);
  });
  workspace.focusText();
}

export async function renameFile(workspace: Workspace, path: string): Promise<void> {
  await askForText({ title: "Rename file", label: "Path", value: path, verb: "Rename" }, (newPath) => {
    if (newPath === path) return;
    checkPaths(new Set([newPath]));
    refuseTaken(workspace.project, [newPath]);
    workspace.rename(path, newPath);
  });
}

export async function deleteFile(workspace: Workspace, path: string): Promise<void> {
  if (await confirm("Delete file", `Delete ${path}? This cannot be undone.`, "Delete")) {
    workspace.project.change(new Map([[path, undefined]]));
  }
}

export async function convertFile(workspace: Workspace, commands: Commands, path: string): Promise<void> {
  const { project } = workspace;
  const output = unusedPath(project, withoutEnding(path));
  const { written } = await commands.run(["convert", toArgument(path), toArgument(output)], project.files());
  refuseTaken(project, written.keys());
  project.change(written);
  workspace.show(output);
  inform(`Converted ${path} to ${output}.`);
}

export async function addFiles(workspace: Workspace, dropped: Files): Promise<void> {
  const { project } = workspace;
  const files = arrangeForTiled(dropped);
  const paths = [...files.keys()];
  const taken = paths.filter((path) => project.has(path));
  if (taken.length > 0) {
    const question = `The project already has ${inWords(taken)}. Replacing cannot be undone.`;
    if (!(await confirm("Replace files", question, "Replace"))) return;
  }
  project.change(files);
  const first = ["tmx", "ron", "vox", "png"].flatMap((kind) => paths.filter((path) => ending(path) === kind))[0];
  workspace.show(first ?? paths[0]);
  const hint =
    first && ending(first) === "tmx" ? " Play walks through the map, and Convert makes it a level to edit." : "";
  inform(`Added ${inWords(paths)}.${hint}`);
}

function inWords(paths: string[]): string {
  return paths.length > 4 ? `${countInWords(paths.length, "file")}, such as ${paths[0] ?? ""}` : paths.join(", ");
}

function unusedPath(project: Project, stem: string): string {
  let path = `${stem}.ron`;
  for (let number = 2; project.has(path); number++) path = `${stem}-${number}.ron`;
  return path;
}

function refuseTaken(project: Project, paths: Iterable<string>): void {
  for (const path of paths) if (project.has(path)) throw new Error(`There is already a file called ${path}.`);
}
