//! Named flags: a game's progress, and conditions on it. `script` sets and clears them.

use std::collections::BTreeSet;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Flag(pub Arc<str>);

/// Holds while all of `when` are set, and none of `unless`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Condition {
    pub when: Vec<Flag>,
    pub unless: Vec<Flag>,
}

impl Condition {
    pub fn always_holds(&self) -> bool {
        self.when.is_empty() && self.unless.is_empty()
    }

    pub fn flags(&self) -> impl Iterator<Item = &Flag> {
        self.when.iter().chain(&self.unless)
    }

    pub fn and(&self, other: &Self) -> Self {
        Self { when: [&*self.when, &other.when].concat(), unless: [&*self.unless, &other.unless].concat() }
    }
}

/// The flags that are set.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Flags(BTreeSet<Flag>);

impl Flags {
    pub fn has(&self, flag: &Flag) -> bool {
        self.0.contains(flag)
    }

    pub fn set(&mut self, flag: &Flag, is_set: bool) {
        if is_set {
            self.0.insert(flag.clone())
        } else {
            self.0.remove(flag)
        };
    }

    pub fn allow(&self, condition: &Condition) -> bool {
        condition.when.iter().all(|flag| self.has(flag))
            && !condition.unless.iter().any(|flag| self.has(flag))
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|flag| &*flag.0)
    }
}

impl<Name: Into<Arc<str>>> FromIterator<Name> for Flags {
    fn from_iter<I: IntoIterator<Item = Name>>(names: I) -> Self {
        Self(names.into_iter().map(|name| Flag(name.into())).collect())
    }
}
