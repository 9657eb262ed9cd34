//! What a name stands for, and everywhere else that it is written with that meaning.

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;
use std::sync::Arc;

use super::files::{File, Location, Project, Unit, Workspace};
use super::syntax::{Mention, Namespace, Usage};
use crate::formats::schema::NameKind;

#[derive(Clone)]
pub struct Symbol {
    pub namespace: Namespace,
    pub name: String,
    /// The file that the name is looked up from. For the spot of a `Go`, that is the level that it goes to.
    pub home: Arc<File>,
}

pub struct Occurrence {
    pub file: Arc<File>,
    pub mention: Mention,
}

impl Occurrence {
    pub fn location(&self) -> Location {
        self.file.at(self.mention.range.clone())
    }
}

/// All that a rename must consider.
pub struct Uses {
    pub occurrences: Vec<Occurrence>,
    /// The levels and libraries in which the name has this meaning.
    pub units: Vec<Arc<File>>,
}

impl Symbol {
    /// The name or the map's character at `offset`, and where it is written.
    pub fn at(workspace: &Workspace, file: &Arc<File>, offset: usize) -> Option<(Self, Range<usize>)> {
        if let Some(cell) = file.outline().cell_at(offset, &file.text) {
            return Some((Self::in_legend(file, cell.letter?), cell.range));
        }
        let mention = file.mentions().iter().find(|mention| {
            let reach = if mention.usage == Usage::Shows { &mention.range } else { &mention.literal.range };
            (reach.start..=reach.end).contains(&offset)
        })?;
        let symbol = Self::mentioned(workspace, file, mention)?;
        let is_counter =
            || symbol.definitions(workspace).iter().any(|found| found.mention.namespace == mention.namespace);
        (mention.usage != Usage::Shows || is_counter()).then(|| (symbol.clone(), mention.range.clone()))
    }

    pub fn in_legend(file: &Arc<File>, letter: String) -> Self {
        Self { namespace: Namespace::Legend, name: letter, home: file.clone() }
    }

    pub fn mentioned(workspace: &Workspace, file: &Arc<File>, mention: &Mention) -> Option<Self> {
        let home =
            mention.level.as_ref().map_or(Some(file.clone()), |path| workspace.file_named(file, path))?;
        Some(Self { namespace: mention.namespace.shared(), name: mention.name.clone(), home })
    }

    pub fn is_path(&self) -> bool {
        self.namespace == Namespace::Of(NameKind::Path)
    }

    /// The definition that the loader would take.
    pub fn definition_in_scope(&self, workspace: &Workspace) -> Option<Occurrence> {
        let scope = workspace.scope(&self.home);
        scope
            .iter()
            .rev()
            .find_map(|file| self.written_in(file).find(|found| found.mention.usage == Usage::Defines))
    }

    /// That definition. Failing that, those in the levels that include the home, or else what sets a flag.
    pub fn definitions(&self, workspace: &Workspace) -> Vec<Occurrence> {
        if let Some(definition) = self.definition_in_scope(workspace) {
            return vec![definition];
        }
        let mut found = self.uses(workspace).occurrences;
        let is_defined = found.iter().any(|found| found.mention.usage == Usage::Defines);
        found.retain(|found| found.mention.usage == if is_defined { Usage::Defines } else { Usage::Sets });
        found
    }

    /// A name has one meaning in a level and its includes, and a flag or a built-in in a whole game. Two such
    /// groups share that meaning if they share a file that has the name in it.
    pub fn uses(&self, workspace: &Workspace) -> Uses {
        let project = Project::new(workspace, Some(&self.home));
        let spans_game = self.namespace == Namespace::FLAGS
            || self.definition_in_scope(workspace).is_some_and(|found| found.file.is_built_in());
        let group = |unit| if spans_game { project.reached_from(unit) } else { vec![unit] };
        let mut apart: Vec<Vec<&Unit>> = project.units.iter().map(group).collect();

        let files = project.units.iter().flat_map(|unit| &unit.scope).chain(&project.built_ins);
        let files: BTreeMap<_, _> = files.map(|file| (&file.id, file)).collect();
        let written = files.values().flat_map(|file| self.written_in(file));
        let with_home =
            |found: Occurrence| Some((Self::mentioned(workspace, &found.file, &found.mention)?.home, found));
        let written: Vec<_> = written.filter_map(with_home).collect();

        let (mut bridges, mut units, mut joined) = (vec![&self.home], BTreeMap::new(), HashSet::new());
        while let Some(bridge) = bridges.pop() {
            let near = apart.extract_if(.., |group| group.iter().any(|unit| unit.includes(bridge)));
            units.extend(near.flatten().map(|unit| (&unit.file.id, unit)));
            let reached: HashSet<_> =
                units.values().flat_map(|unit| &unit.scope).map(|file| &file.id).collect();
            for (home, _) in written.iter().filter(|(home, _)| reached.contains(&home.id)) {
                // Every game can use a built-in file, so sharing one joins nothing.
                if joined.insert(home.id.clone()) && !home.is_built_in() {
                    bridges.push(home);
                }
            }
        }
        let units = units.values().map(|unit| unit.file.clone()).collect();
        joined.extend(project.built_ins.iter().map(|file| file.id.clone()));
        let related = written.into_iter().filter(|(home, _)| joined.contains(&home.id));
        Uses { occurrences: without_plain_braces(related.map(|(_, found)| found).collect()), units }
    }

    pub fn written_in(&self, file: &Arc<File>) -> impl Iterator<Item = Occurrence> {
        let is_this =
            |mention: &&Mention| mention.namespace.shared() == self.namespace && mention.name == self.name;
        file.mentions()
            .iter()
            .filter(is_this)
            .map(|mention| Occurrence { file: file.clone(), mention: mention.clone() })
    }
}

/// `{name}` is only text, unless a counter has that name.
fn without_plain_braces(mut found: Vec<Occurrence>) -> Vec<Occurrence> {
    let is_counter = found.iter().any(|Occurrence { mention, .. }| {
        mention.usage == Usage::Defines && mention.namespace == Namespace::Of(NameKind::Counter)
    });
    found.retain(|found| is_counter || found.mention.usage != Usage::Shows);
    found
}
