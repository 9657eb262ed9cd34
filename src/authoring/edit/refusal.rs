//! Why an edit was not made.

use crate::formats::ron::Diagnostic;
use crate::world::level::Section;
use crate::world::story::Origin;

pub type Edited<T = ()> = Result<T, Refusal>;

#[derive(Debug)]
pub enum Refusal {
    /// In words for the author.
    Because(String),
    /// The author can be offered a copy to edit.
    BuiltIn(BuiltIn),
}

#[derive(Clone, Debug)]
pub enum BuiltIn {
    /// The level or model that is being played.
    File(Origin),
    /// A definition that the level uses.
    Definition(Section, String),
    /// The model of this thing.
    Model(String),
}

impl Refusal {
    pub fn because<T>(reason: impl Into<String>) -> Edited<T> {
        Err(Self::Because(reason.into()))
    }

    /// For text that the loader has read, and so should have been there.
    pub(super) fn out_of_date() -> Self {
        Self::Because("the file has just changed: try again".into())
    }

    /// The first error of a load, after the words `lead`.
    pub fn of_errors(lead: &str, diagnostics: &[Diagnostic]) -> Edited {
        match diagnostics.iter().find(|diagnostic| diagnostic.is_error()) {
            Some(error) => Self::because(format!("{lead}: {}", error.cause())),
            None => Ok(()),
        }
    }
}

impl From<anyhow::Error> for Refusal {
    fn from(error: anyhow::Error) -> Self {
        Self::Because(format!("{error:#}"))
    }
}
