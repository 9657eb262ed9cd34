//! The steps that can be undone and redone. Each holds its files' bytes before and after.

use glam::IVec2;

use super::merge::merge;
use super::stack::{MOST_KEPT_MIB, Stack};
use crate::authoring::edit::project::Project;
use crate::authoring::edit::refusal::{Edited, Refusal};
use crate::formats::documents::load;
use crate::formats::load::ContentSource;
use crate::formats::ron::Diagnostic;
use crate::platform::files::UnsavedFiles;
use crate::platform::output::{Rewrite, rewrite_files};
use crate::world::story::Origin;

#[derive(Default)]
pub struct History {
    to_undo: Stack<Step>,
    to_redo: Stack<Step>,
    /// Whether the next change belongs to the last step, as those of one drag do.
    is_step_open: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Undo,
    Redo,
}

/// What a change, an undo or a redo did.
#[derive(Debug)]
pub struct Outcome {
    /// The level or model that it was made in.
    pub root: Origin,
    /// The names of the files that it wrote.
    pub files: Vec<String>,
    /// How far it moved everything on the map.
    pub shift: IVec2,
    /// Those of the files as they are now.
    pub warnings: Vec<Diagnostic>,
}

struct Step {
    root: Origin,
    rewrites: Vec<Rewrite>,
    shift: IVec2,
}

impl History {
    /// Writes a project's edits, unless they would leave it with an error. `None` if there are none.
    pub fn commit(&mut self, project: &Project) -> Edited<Option<Outcome>> {
        let mut step =
            Step { root: project.root.clone(), rewrites: project.rewrites()?, shift: project.shift };
        if step.rewrites.is_empty() {
            return Ok(None);
        }
        let outcome = step.write(&project.content, "not changed")?;
        self.to_redo = Stack::default();
        if self.is_step_open
            && self.to_undo.last().is_some_and(|last| last.leads_to(&step))
            && let Some(last) = self.to_undo.pop()
        {
            step = last.followed_by(step);
        }
        step.push_onto(&mut self.to_undo);
        self.is_step_open = true;
        Ok(Some(outcome))
    }

    /// Makes the next change a step of its own.
    pub fn end_step(&mut self) {
        self.is_step_open = false;
    }

    /// A step that an outside edit has overtaken is refused and dropped, so that older ones can be reached.
    pub fn travel(&mut self, direction: Direction, content: &ContentSource) -> Edited<Outcome> {
        self.end_step();
        let (from, to, verb) = match direction {
            Direction::Undo => (&mut self.to_undo, &mut self.to_redo, "undo"),
            Direction::Redo => (&mut self.to_redo, &mut self.to_undo, "redo"),
        };
        let Some(step) = from.last() else {
            return Refusal::because(match from.has_forgotten() {
                true => format!("cannot {verb} more: the history holds {MOST_KEPT_MIB} MiB"),
                false => format!("nothing to {verb}"),
            });
        };
        let Some(reversed) = step.reversed()? else {
            from.pop();
            return Refusal::because(format!("cannot {verb} that step: it has been edited outside"));
        };
        let outcome = reversed.write(content, &format!("cannot {verb}"))?;
        from.pop();
        reversed.push_onto(to);
        Ok(outcome)
    }
}

impl Step {
    /// An error's message begins with `lead`.
    fn write(&self, content: &ContentSource, lead: &str) -> Edited<Outcome> {
        let mut unsaved = UnsavedFiles::default();
        for Rewrite { path, after, .. } in &self.rewrites {
            unsaved.insert(path, after.as_deref().unwrap_or_default());
        }
        let warnings = load(&self.root, &content.with_unsaved(&unsaved)).1.diagnostics;
        Refusal::of_errors(lead, &warnings)?;
        rewrite_files(&self.rewrites)?;
        let files = self.rewrites.iter().map(Rewrite::file_name).collect();
        Ok(Outcome { root: self.root.clone(), files, shift: self.shift, warnings })
    }

    /// The step that takes this one back from the files as they are now. `None` if it would lose an outside edit.
    fn reversed(&self) -> Edited<Option<Self>> {
        let mut rewrites = Vec::new();
        for rewrite in &self.rewrites {
            let current = rewrite.current()?;
            let after = match (&rewrite.before, &rewrite.after, &current) {
                (before, after, current) if after == current => before.clone(),
                (Some(before), Some(after), Some(current)) => match merge(after, before, current) {
                    Some(merged) => Some(merged.into()),
                    None => return Ok(None),
                },
                _ => return Ok(None),
            };
            rewrites.push(Rewrite { path: rewrite.path.clone(), before: current, after });
        }
        Ok(Some(Self { root: self.root.clone(), rewrites, shift: -self.shift }))
    }

    /// Whether `next` changes the same files, and nothing else has changed them in between.
    fn leads_to(&self, next: &Self) -> bool {
        let follows = |(own, next): (&Rewrite, &Rewrite)| own.path == next.path && own.after == next.before;
        self.rewrites.len() == next.rewrites.len() && self.rewrites.iter().zip(&next.rewrites).all(follows)
    }

    fn followed_by(mut self, next: Self) -> Self {
        self.shift += next.shift;
        self.rewrites.iter_mut().zip(next.rewrites).for_each(|(own, next)| own.after = next.after);
        self
    }

    fn push_onto(self, stack: &mut Stack<Self>) {
        let versions = self.rewrites.iter().flat_map(|own| [&own.before, &own.after]).flatten();
        let bytes = versions.map(|bytes| bytes.len()).sum();
        stack.push(self, bytes);
    }
}
