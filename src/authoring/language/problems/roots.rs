//! Which files to load, so that the problems of the open ones are found.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::report::Depth;
use crate::authoring::language::files::{File, Project, Unit, Workspace};
use crate::formats::ron::Kind;

pub fn roots(workspace: &Workspace, depth: Depth) -> Vec<Arc<File>> {
    let open: Vec<_> = workspace.open_files().filter(|file| file.kind.is_some()).collect();
    let needs_project = depth == Depth::Story || open.iter().any(|file| file.kind == Some(Kind::Library));
    let project = (needs_project && !open.is_empty()).then(|| Project::new(workspace, None));
    let mut roots = if depth == Depth::Load { open.clone() } else { Vec::new() };
    for (project, file) in project.iter().flat_map(|project| open.iter().map(move |file| (project, file))) {
        let units = if depth == Depth::Load { levels_with(project, file) } else { beginnings(project, file) };
        roots.extend(units.into_iter().map(|unit| &unit.file));
    }
    let by_id: BTreeMap<_, _> = roots.into_iter().map(|file| (&file.id, file)).collect();
    by_id.into_values().cloned().collect()
}

/// The levels that are `file` or include it.
fn levels_with<'a>(project: &'a Project, file: &File) -> Vec<&'a Unit> {
    authored(project, Kind::Level).filter(|level| level.includes(file)).collect()
}

/// Where the stories that `file` is part of begin. From any later level, earlier flags would seem never to be set.
fn beginnings<'a>(project: &'a Project, file: &File) -> Vec<&'a Unit> {
    let leading =
        |kind| authored(project, kind).filter(|unit| project.leads_to(unit, file)).collect::<Vec<_>>();
    let games = leading(Kind::Game);
    if !games.is_empty() {
        return games;
    }
    let levels = leading(Kind::Level);
    let follows =
        |level: &Unit, other: &Unit| other.file.id != level.file.id && project.leads_to(other, &level.file);
    let first: Vec<_> =
        levels.iter().copied().filter(|level| !levels.iter().any(|other| follows(level, other))).collect();
    if first.is_empty() { levels_with(project, file) } else { first }
}

fn authored(project: &Project, kind: Kind) -> impl Iterator<Item = &Unit> {
    project.units.iter().filter(move |unit| unit.file.kind == Some(kind) && !unit.file.is_built_in())
}
