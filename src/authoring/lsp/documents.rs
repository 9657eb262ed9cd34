//! Which file a URI means, and which URI the editor knows a file by.

use anyhow::{Context, anyhow};
use lsp_types::Uri;

use super::uris::{file_uri, path_of, percent_encode};
use crate::authoring::language::{File, Workspace};
use crate::platform::files::absolute;
use crate::platform::storage::{built_in_copies, keep_read_only_copy};
use crate::world::story::Origin;

/// A file that the editor has open.
pub struct Document {
    pub uri: Uri,
    pub id: Origin,
    pub version: i32,
}

#[derive(Default)]
pub struct Documents(pub Vec<Document>);

impl Documents {
    pub fn by_id(&self, id: &Origin) -> Option<&Document> {
        self.0.iter().find(|document| document.id == *id)
    }

    /// A URI that the editor can open. A built-in file is first copied to the cache.
    pub fn uri_of(&self, file: &File, workspace: &Workspace) -> anyhow::Result<Uri> {
        if let Some(document) = self.by_id(&file.id) {
            return Ok(document.uri.clone());
        }
        let path = match &file.id {
            Origin::Shipped(path) => {
                let copy = built_in_copies()
                    .context("there is no cache folder to show a built-in file in")?
                    .join(path);
                keep_read_only_copy(&copy, file.text.as_bytes())?;
                copy
            }
            // If the editor reached its folder through a link, it would take the real path for another file.
            Origin::Disk(path) => (workspace.folders().iter())
                .find_map(|folder| {
                    Some(folder.join(path.strip_prefix(workspace.identify(folder).path()).ok()?))
                })
                .unwrap_or_else(|| path.clone()),
        };
        file_uri(&path).parse().map_err(|_| anyhow!("`{}` has no URI", path.display()))
    }
}

/// A copy in the cache stands for its built-in, and a buffer with no name for a file in the working directory.
pub fn origin_of(uri: &Uri) -> Origin {
    let Some(path) = path_of(uri) else {
        let name = format!("{}.ron", percent_encode(uri.as_str(), ""));
        return Origin::Disk(absolute(name.as_ref()));
    };
    let built_in = built_in_copies().and_then(|copies| Some(path.strip_prefix(copies).ok()?.to_owned()));
    built_in.map_or(Origin::Disk(path), Origin::Shipped)
}
