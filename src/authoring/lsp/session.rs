//! All that the server knows of one editor.

use std::sync::Arc;

use lsp_types::{TextDocumentPositionParams, TextEdit, Uri};

use super::capabilities::Client;
use super::documents::{Documents, origin_of};
use crate::authoring::language::{Checks, Edit, File, Location, Workspace};

pub struct Session {
    pub client: Client,
    pub workspace: Workspace,
    pub documents: Documents,
    pub checks: Checks,
}

impl Session {
    /// The file need not be open.
    pub fn file(&self, uri: &Uri) -> Option<Arc<File>> {
        self.workspace.file(&origin_of(uri))
    }

    pub fn cursor(&self, at: &TextDocumentPositionParams) -> Option<(Arc<File>, usize)> {
        let file = self.file(&at.text_document.uri)?;
        let offset = self.client.encoding.offset(&file, at.position);
        Some((file, offset))
    }

    pub fn uri(&self, file: &File) -> anyhow::Result<Uri> {
        self.documents.uri_of(file, &self.workspace)
    }

    pub fn range(&self, at: &Location) -> lsp_types::Range {
        self.client.encoding.range(&at.file, &at.range)
    }

    pub fn text_edit(&self, edit: &Edit) -> TextEdit {
        TextEdit::new(self.range(&edit.at), edit.text.clone())
    }
}
