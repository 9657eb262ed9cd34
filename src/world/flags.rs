//! Named flags: the memory of a level, what changes it, and what depends on it.

use std::collections::BTreeSet;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Flag(pub Arc<str>);

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Set(Flag),
    Clear(Flag),
    Toggle(Flag),
}

#[derive(Clone, Debug, Default)]
pub struct Condition {
    pub when: Option<Flag>,
    pub unless: Option<Flag>,
}

/// The flags that are set.
#[derive(Debug, Default)]
pub struct Flags(BTreeSet<Flag>);

impl Flags {
    pub fn apply(&mut self, action: &Action) {
        match action {
            Action::Toggle(flag) if self.0.contains(flag) => self.0.remove(flag),
            Action::Set(flag) | Action::Toggle(flag) => self.0.insert(flag.clone()),
            Action::Clear(flag) => self.0.remove(flag),
        };
    }

    pub fn allow(&self, condition: &Condition) -> bool {
        condition.when.iter().all(|flag| self.0.contains(flag))
            && !condition.unless.iter().any(|flag| self.0.contains(flag))
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|flag| &*flag.0)
    }
}
