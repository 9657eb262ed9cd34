//! A diagnostic of the loader's, placed in the text that the author sees, with any fix for it.

use std::sync::Arc;

use crate::authoring::language::files::{Edit, File, Location, Workspace};
use crate::formats::ron::{Diagnostic, Quoted};
use crate::world::story::Origin;

pub struct Finding {
    pub at: Location,
    pub is_error: bool,
    pub message: String,
    pub fix: Option<Fix>,
}

pub struct Fix {
    pub title: String,
    pub edit: Edit,
}

impl Finding {
    /// A problem in a file that the author cannot open goes at the start of `root`, the file that was loaded.
    pub fn new(workspace: &Workspace, root: &Arc<File>, diagnostic: &Diagnostic) -> Self {
        let message =
            [diagnostic.cause()].into_iter().chain(diagnostic.advice()).collect::<Vec<_>>().join("\n");
        let is_error = diagnostic.is_error();
        match locate(workspace, diagnostic) {
            Some(at) => Self { fix: fix(diagnostic, &at), at, is_error, message },
            None => {
                let opening = root.outline().nodes.first().map_or(0..0, |node| node.token.range.clone());
                let message = format!("{}: {message}", diagnostic.short_place());
                Self { at: root.at(opening), is_error, message, fix: None }
            }
        }
    }
}

fn locate(workspace: &Workspace, diagnostic: &Diagnostic) -> Option<Location> {
    let (path, place) = (diagnostic.path(), diagnostic.place()?);
    let shipped = (!path.has_root()).then(|| workspace.file(&Origin::Shipped(path.into()))).flatten();
    let file = shipped.or_else(|| workspace.file(&Origin::Disk(path.into())));
    let file = file.filter(|file| !file.is_built_in() && !file.text.is_empty())?;
    // A level inside a model is loaded from a copy, which keeps its lines and columns but not its offsets.
    let start = file.offset_of(place.line, place.column);
    Some(file.at(start..file.text.floor_char_boundary(start + place.range.len())))
}

fn fix(diagnostic: &Diagnostic, at: &Location) -> Option<Fix> {
    let (suggestion, written) = (diagnostic.suggestion()?, &at.file.text[at.range.clone()]);
    let text = match ron::from_str::<String>(written) {
        // In a path, the suggestion is for the last part only.
        Ok(string) => {
            Quoted(&format!("{}{}", string.strip_suffix(&suggestion.typed)?, suggestion.meant)).to_string()
        }
        Err(_) => (written == suggestion.typed).then(|| suggestion.meant.clone())?,
    };
    Some(Fix { title: format!("Change to `{}`", suggestion.meant), edit: Edit { at: at.clone(), text } })
}
