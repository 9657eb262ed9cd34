// Go to definition, and rename.

import type { Extension } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import type { Location, Range, TextEdit, WorkspaceEdit } from "vscode-languageserver-types";
import type { LanguageClient } from "../program/language_client.ts";
import { fromUri } from "../project/paths.ts";
import { askForText } from "../ui/dialogs.ts";
import { attempt, inform } from "../ui/notices.ts";
import { placeIn } from "./positions.ts";

export interface Navigator {
  show(path: string, range: Range): void;
  edit(path: string, edits: TextEdit[]): void;
}

export function names(language: LanguageClient, path: string, navigator: Navigator): Extension {
  async function goToDefinition(view: EditorView, offset = view.state.selection.main.head): Promise<void> {
    const [found] = await language.ask<Location[]>("textDocument/definition", placeIn(path, view.state.doc, offset));
    if (found) navigator.show(fromUri(found.uri), found.range);
    else inform("There is no name here that has a definition.");
  }

  async function rename({ state }: EditorView): Promise<void> {
    const place = placeIn(path, state.doc, state.selection.main.head);
    const { placeholder } = await language.ask<{ placeholder: string }>("textDocument/prepareRename", place);
    await askForText(
      { title: "Rename everywhere", label: "Name", value: placeholder, verb: "Rename" },
      async (name) => {
        const { changes = {} } = await language.ask<WorkspaceEdit>("textDocument/rename", { ...place, newName: name });
        for (const [uri, edits] of Object.entries(changes)) navigator.edit(fromUri(uri), edits);
      },
    );
  }

  const start = (work: Promise<void>) => {
    attempt(() => work);
    return true;
  };
  return [
    keymap.of([
      { key: "F12", run: (view) => start(goToDefinition(view)) },
      { key: "F2", run: (view) => start(rename(view)) },
    ]),
    EditorView.domEventHandlers({
      mousedown(event, view) {
        const offset = event.button === 0 && (event.ctrlKey || event.metaKey) ? view.posAtCoords(event) : null;
        return offset !== null && start(goToDefinition(view, offset));
      },
    }),
  ];
}
