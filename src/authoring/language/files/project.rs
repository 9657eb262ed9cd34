//! Which files belong together: what each includes, and which levels it leads to.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use super::file::File;
use super::workspace::Workspace;
use crate::authoring::language::syntax::Usage;
use crate::world::story::Origin;

/// A file as the loader would take it.
pub struct Unit {
    pub file: Arc<File>,
    /// Itself, and all that it includes.
    pub scope: Vec<Arc<File>>,
    /// The ids of the files that any of those lead to.
    links: Vec<Origin>,
}

impl Unit {
    pub fn includes(&self, file: &File) -> bool {
        self.scope.iter().any(|own| own.id == file.id)
    }
}

/// It is built afresh for each answer, from files that are cached.
pub struct Project {
    pub units: Vec<Unit>,
    /// The libraries that every unit can use.
    pub built_ins: Vec<Arc<File>>,
    by_id: HashMap<Origin, usize>,
}

impl Project {
    /// The workspace's files, `extra`, and all that they lead to.
    pub fn new(workspace: &Workspace, extra: Option<&Arc<File>>) -> Self {
        let built_ins = workspace.built_in_libraries();
        let mut project = Self { units: Vec::new(), built_ins, by_id: HashMap::new() };
        let mut waiting: VecDeque<_> = extra.cloned().into_iter().chain(workspace.game_files()).collect();
        while let Some(file) = waiting.pop_front() {
            if project.by_id.contains_key(&file.id) {
                continue;
            }
            let (scope, mut links) = (workspace.with_includes(&file), Vec::new());
            for from in &scope {
                let paths = from.mentions().iter().filter(|mention| mention.usage == Usage::LeadsTo);
                for linked in paths.filter_map(|path| workspace.file_named(from, &path.name)) {
                    links.push(linked.id.clone());
                    waiting.push_back(linked);
                }
            }
            project.by_id.insert(file.id.clone(), project.units.len());
            project.units.push(Unit { file, scope, links });
        }
        project
    }

    /// `first`, and every unit that a player can come to from there.
    pub fn reached_from<'a>(&'a self, first: &'a Unit) -> Vec<&'a Unit> {
        let (mut reached, mut is_seen, mut next) = (vec![first], vec![false; self.units.len()], 0);
        while let Some(&unit) = reached.get(next) {
            for &index in
                unit.links.iter().filter(|id| **id != first.file.id).filter_map(|id| self.by_id.get(id))
            {
                if !std::mem::replace(&mut is_seen[index], true) {
                    reached.push(&self.units[index]);
                }
            }
            next += 1;
        }
        reached
    }

    /// Whether a game that begins at `first` has `file` in it.
    pub fn leads_to(&self, first: &Unit, file: &File) -> bool {
        self.reached_from(first).iter().any(|unit| unit.includes(file))
    }
}
