//! Completions of a path: the files and folders that are there, and the names of built-ins.

use std::path::Path;

use super::item::{Completion, CompletionKind, Slot};
use crate::authoring::language::files::{File, Workspace};
use crate::formats::load::{BUILT_IN_FOLDERS, names_in};

/// `holder` is the field or the variant that takes the path.
pub fn paths(
    workspace: &Workspace,
    file: &File,
    holder: &str,
    mut slot: Slot,
    cursor: usize,
) -> Vec<Completion> {
    let typed = &file.text[slot.replaces.start..cursor];
    let folder_written = &typed[..typed.rfind('/').map_or(0, |slash| slash + 1)];
    slot.replaces.start += folder_written.len();
    let folder = slot.token.unescape(folder_written);
    let inside = |name: &str| file.origin.sibling(&Path::new(&*folder).join(name));
    let (endings, built_in_folders) = wanted_by(holder);

    let mut names = workspace.names_in(&inside(""));
    names.sort();
    names.dedup();
    let item = |name: &String| match Path::new(name).extension().and_then(|ending| ending.to_str()) {
        _ if name.starts_with('.') => None,
        Some(ending) if endings.contains(&ending.to_lowercase().as_str()) => {
            (inside(name) != file.origin).then(|| slot.string(name, CompletionKind::File))
        }
        _ if workspace.names_in(&inside(name)).is_empty() => None,
        _ => Some(slot.string(&format!("{name}/"), CompletionKind::Folder)),
    };
    let mut items: Vec<_> = names.iter().filter_map(item).collect();
    if folder.is_empty() {
        let built_ins =
            built_in_folders.into_iter().flat_map(|folder| names_in(folder).map(move |name| (folder, name)));
        items.extend(built_ins.map(|(folder, name)| {
            slot.string(name, CompletionKind::BuiltInName).detail(format!("built in, from {folder}"))
        }));
    }
    items
}

/// The endings of the files that fit, and the folders of the built-ins that do.
fn wanted_by(holder: &str) -> (&'static [&'static str], Vec<&'static str>) {
    let [levels, islands, models, miniatures] = BUILT_IN_FOLDERS;
    match holder {
        "include" => (&["ron"], vec![]),
        "png" | "Png" => (&["png"], vec![]),
        "like" => (&["ron"], vec![islands]),
        "start" => (&["ron"], vec![levels]),
        "model" => (&["ron", "vox"], vec![models, miniatures, islands]),
        _ => (&["ron", "vox", "png"], vec![levels, islands, models]),
    }
}
