// Files from the visitor's own disk, dropped on the page or chosen with a button.

import { checkSizes, MOST_FILES } from "../project/limits.ts";
import { element } from "./dom.ts";
import { attempt } from "./notices.ts";

/** By path. The files of a dropped folder keep their places in it. */
export type Offered = Map<string, File>;

export function acceptDrops(target: Window, receive: (files: Offered) => Promise<void>): void {
  const listen = (type: "dragover" | "dragleave" | "drop", act?: (transfer: DataTransfer) => void) => {
    const listener = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      // Otherwise the browser would open the file, or CodeMirror would paste it.
      event.preventDefault();
      event.stopPropagation();
      document.body.classList.toggle("dropping", type === "dragover");
      act?.(event.dataTransfer);
    };
    target.addEventListener(type, listener, { capture: true });
  };
  listen("dragover");
  listen("dragleave");
  listen("drop", (transfer) => attempt(async () => receive(await droppedFiles(transfer))));
}

export function chooseFiles(receive: (files: Offered) => Promise<void>): void {
  const input = element("input", { type: "file", multiple: true });
  input.onchange = () => attempt(() => receive(new Map([...(input.files ?? [])].map((file) => [file.name, file]))));
  input.click();
}

/** Looks at the sizes first, so that a huge file is never read. */
export async function readOffered(offered: Offered): Promise<Map<string, Uint8Array>> {
  checkSizes(new Map([...offered].map(([path, file]) => [path, file.size])));
  const read = async ([path, file]: [string, File]) => [path, new Uint8Array(await file.arrayBuffer())] as const;
  return new Map(await Promise.all([...offered].map(read)));
}

async function droppedFiles(transfer: DataTransfer): Promise<Offered> {
  const offered: Offered = new Map();
  const folders: FileSystemEntry[] = [];
  // A transfer's items are gone after the first `await`.
  for (const item of transfer.items) {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) folders.push(entry);
    else if (file) offered.set(file.name, file);
  }
  for (const folder of folders) await gather(folder, offered);
  return offered;
}

async function gather(entry: FileSystemEntry, offered: Offered): Promise<void> {
  if (entry.name.startsWith(".") || offered.size > MOST_FILES) return;
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    offered.set(entry.fullPath.slice(1), file);
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const nextBatch = () => new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
  for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch()) {
    for (const child of batch) await gather(child, offered);
  }
}
