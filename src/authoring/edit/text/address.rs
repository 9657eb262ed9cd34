//! The way from a file's outermost value to one inside it. Unlike an offset, it outlasts an edit.

use std::borrow::Cow;

use crate::authoring::tree::{Entry, Value};

#[derive(Clone, Debug, Default)]
pub struct Address(Vec<Step>);

#[derive(Clone, Debug)]
pub(super) enum Step {
    Field(&'static str),
    /// A table's key: a name, or a character.
    Key(String),
    Item(usize),
}

impl Address {
    /// A field of the outermost value.
    pub fn of(field: &'static str) -> Self {
        Self::default().field(field)
    }

    pub fn field(&self, name: &'static str) -> Self {
        self.then(Step::Field(name))
    }

    pub fn key(&self, key: impl ToString) -> Self {
        self.then(Step::Key(key.to_string()))
    }

    pub fn item(&self, index: usize) -> Self {
        self.then(Step::Item(index))
    }

    pub(super) fn split_last(&self) -> Option<(Self, &Step)> {
        self.0.split_last().map(|(last, outer)| (Self(outer.to_vec()), last))
    }

    fn then(&self, step: Step) -> Self {
        Self(self.0.iter().cloned().chain([step]).collect())
    }
}

impl Step {
    pub fn entry_in<'a>(&self, container: &'a Value, text: &str) -> Option<&'a Entry> {
        match self {
            Self::Field(name) => container.field(text, name),
            Self::Key(key) => {
                container.entries().iter().find(|entry| key_of(entry, text).is_some_and(|own| own == *key))
            }
            Self::Item(index) => container.entries().get(*index),
        }
    }
}

fn key_of<'a>(entry: &Entry, text: &'a str) -> Option<Cow<'a, str>> {
    let written = &text[entry.key.clone()?];
    if !written.starts_with('r') && !written.contains('\\') {
        return written.get(1..written.len() - 1).map(Cow::Borrowed);
    }
    ron::from_str(written).or_else(|_| ron::from_str::<char>(written).map(String::from)).ok().map(Cow::Owned)
}
