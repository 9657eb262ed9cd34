//! What the editor tells the server: which files are open, their text, and what has changed on the disk.

use lsp_server::Notification;
use lsp_types::{
    DidChangeTextDocumentParams, DidChangeWorkspaceFoldersParams, DidCloseTextDocumentParams,
    DidOpenTextDocumentParams, TextDocumentItem, WorkspaceFolder,
};
use serde_json::from_value;

use super::documents::{Document, origin_of};
use super::session::Session;
use super::uris::path_of;
use crate::world::story::Origin;

/// A notification that is not known is ignored, as the protocol asks.
pub fn take_note(
    session: &mut Session,
    Notification { method, params }: Notification,
) -> serde_json::Result<()> {
    match method.as_str() {
        "textDocument/didChange" => {
            change(session, from_value(params)?);
            session.checks.note_edit();
            return Ok(());
        }
        "textDocument/didOpen" => open(session, from_value(params)?),
        "textDocument/didClose" => close(session, from_value(params)?),
        "workspace/didChangeWorkspaceFolders" => change_folders(session, from_value(params)?),
        "textDocument/didSave" | "workspace/didChangeWatchedFiles" => {}
        _ => return Ok(()),
    }
    session.workspace.look_for_new_files();
    session.checks.note_save();
    Ok(())
}

fn open(session: &mut Session, params: DidOpenTextDocumentParams) {
    let TextDocumentItem { uri, version, text, .. } = params.text_document;
    // The copy of a built-in is only there to be read.
    let origin @ Origin::Disk(_) = origin_of(&uri) else { return };
    let id = session.workspace.identify(origin.path());
    session.workspace.set_text(id.clone(), origin, &text);
    session.documents.0.retain(|document| document.uri != uri);
    session.documents.0.push(Document { uri, id, version });
}

/// The server asks for whole texts, but takes parts too.
fn change(session: &mut Session, params: DidChangeTextDocumentParams) {
    let Session { client, workspace, documents, .. } = session;
    let uri = params.text_document.uri;
    let Some(document) = documents.0.iter_mut().find(|document| document.uri == uri) else { return };
    document.version = params.text_document.version;
    for change in params.content_changes {
        let text = match change.range.zip(workspace.open_file(&document.id)) {
            Some((range, file)) => {
                let [start, end] = [range.start, range.end].map(|end| client.encoding.offset(file, end));
                [&file.text[..start], &change.text, &file.text[end.max(start)..]].concat()
            }
            None => change.text,
        };
        workspace.set_text(document.id.clone(), origin_of(&uri), &text);
    }
}

fn close(session: &mut Session, params: DidCloseTextDocumentParams) {
    let open = &mut session.documents.0;
    let Some(index) = open.iter().position(|document| document.uri == params.text_document.uri) else {
        return;
    };
    let closed = open.remove(index);
    // One file may be open under two names.
    if session.documents.by_id(&closed.id).is_none() {
        session.workspace.close(&closed.id);
    }
}

fn change_folders(session: &mut Session, params: DidChangeWorkspaceFoldersParams) {
    let paths = |folders: &[WorkspaceFolder]| {
        folders.iter().filter_map(|folder| path_of(&folder.uri)).collect::<Vec<_>>()
    };
    let (added, removed) = (paths(&params.event.added), paths(&params.event.removed));
    let kept = session.workspace.folders().iter().filter(|folder| !removed.contains(folder)).cloned();
    session.workspace.set_folders(kept.chain(added).collect());
}
