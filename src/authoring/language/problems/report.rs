//! What one load or one check found, and what it read to find that.

use std::sync::Arc;

use super::finding::Finding;
use crate::authoring::language::files::{File, Workspace};
use crate::formats::check::check_story;
use crate::formats::documents::load;
use crate::platform::files::TriedPath;
use crate::world::story::Origin;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    /// A file and what it includes. This follows each edit.
    Load,
    /// The whole game, with the search of its story. This can take seconds, so it follows a save.
    Story,
}

pub struct Report {
    /// The id of the file that was loaded.
    pub root: Origin,
    pub findings: Vec<Finding>,
    tried: Vec<TriedPath>,
    /// The id of each file that was looked for, and its text if it was open.
    inputs: Vec<(Origin, Option<Arc<File>>)>,
}

impl Report {
    pub fn new(workspace: &Workspace, root: &Arc<File>, depth: Depth) -> Self {
        let content = workspace.content_as_typed();
        let (diagnostics, tried) = match depth {
            Depth::Load => {
                let (_, loaded) = load(&root.origin, &content);
                (loaded.diagnostics, loaded.tried)
            }
            Depth::Story => {
                let checked = check_story(&root.origin, &content);
                (checked.diagnostics, checked.tried)
            }
        };
        let ids = tried.iter().filter_map(TriedPath::disk_path).map(|path| workspace.identify(&path));
        Self {
            root: root.id.clone(),
            findings: diagnostics
                .iter()
                .map(|diagnostic| Finding::new(workspace, root, diagnostic))
                .collect(),
            inputs: ids.map(|id| (id.clone(), workspace.open_file(&id).cloned())).collect(),
            tried,
        }
    }

    /// Whether no file that it read has since been edited, opened or closed.
    pub fn fits_open_files(&self, workspace: &Workspace) -> bool {
        let text = |file: &Arc<File>, other: &Arc<File>| Arc::ptr_eq(file, other) || file.text == other.text;
        self.inputs.iter().all(|(id, then)| match (then, workspace.open_file(id)) {
            (Some(then), Some(now)) => text(then, now),
            (then, now) => then.is_none() && now.is_none(),
        })
    }

    pub fn fits_the_disk(&self) -> bool {
        !self.tried.iter().any(TriedPath::has_changed)
    }
}
