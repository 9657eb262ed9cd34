//! Go to definition, and find references.

use std::sync::Arc;

use super::files::{File, Location, Workspace};
use super::symbols::{Occurrence, Symbol, Uses};
use super::syntax::{Namespace, Usage};

/// A path gives the start of its file, and a flag gives each place that sets it.
pub fn definition(workspace: &Workspace, file: &Arc<File>, offset: usize) -> Vec<Location> {
    match Symbol::at(workspace, file, offset) {
        Some((path, _)) if path.is_path() => {
            workspace.file_named(file, &path.name).iter().map(|file| file.at(0..0)).collect()
        }
        Some((symbol, _)) => symbol.definitions(workspace).iter().map(Occurrence::location).collect(),
        None => Vec::new(),
    }
}

pub fn references(
    workspace: &Workspace,
    file: &Arc<File>,
    offset: usize,
    with_definitions: bool,
) -> Vec<Location> {
    let Some((symbol, _)) = Symbol::at(workspace, file, offset).filter(|(symbol, _)| !symbol.is_path())
    else {
        return Vec::new();
    };
    let Uses { occurrences, units } = symbol.uses(workspace);
    let wanted = occurrences.iter().filter(|found| with_definitions || found.mention.usage != Usage::Defines);
    let mut locations: Vec<_> = wanted.map(Occurrence::location).collect();
    for level in units.iter().filter(|_| symbol.namespace == Namespace::Legend) {
        let cells =
            level.outline().cells(&level.text).filter(|cell| cell.letter.as_ref() == Some(&symbol.name));
        locations.extend(cells.map(|cell| level.at(cell.range)));
    }
    locations
}
