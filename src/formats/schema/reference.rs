//! The schema as an author looks it up: every record and choice, and the words for types and defaults.

use super::description::{Choice, Described, LeftOut, Payload, Record, Type};
use super::records::{
    GameDocument, IslandDocument, JournalDocument, LevelDocument, LibraryDocument, ModelDocument,
    ReplayDocument, SaveDocument,
};
use crate::formats::ron::Kind;

/// Something that an author can look up by name.
pub enum Topic {
    Record(&'static Record),
    Choice(&'static Choice),
}

impl Topic {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Record(record) => record.name,
            Self::Choice(choice) => choice.name,
        }
    }

    fn contents(&self) -> Vec<&Type> {
        match self {
            Self::Record(record) => record.fields.iter().map(|field| &field.takes).collect(),
            Self::Choice(choice) => (choice.variants.iter().flat_map(|variant| &variant.payload))
                .flat_map(|payload| match payload {
                    Payload::Value(_, takes) => vec![takes],
                    Payload::Fields(fields) => fields.iter().map(|field| &field.takes).collect(),
                })
                .collect(),
        }
    }
}

impl Kind {
    /// The record that a file of this kind holds. Settings have none here, since they name Bevy's keys.
    pub fn record(self) -> Option<&'static Record> {
        let takes = match self {
            Self::Level => LevelDocument::describe(),
            Self::Library => LibraryDocument::describe(),
            Self::Game => GameDocument::describe(),
            Self::Model => ModelDocument::describe(),
            Self::Island => IslandDocument::describe(),
            Self::Replay => ReplayDocument::describe(),
            Self::Save => SaveDocument::describe(),
            Self::Journal => JournalDocument::describe(),
            Self::Settings => return None,
        };
        if let Type::Record(record) = takes { Some(record()) } else { None }
    }
}

/// Each kind of file, followed by the records and choices that are first met inside it.
pub fn topics() -> Vec<Topic> {
    let mut topics: Vec<Topic> = Vec::new();
    for root in Kind::ALL.into_iter().filter_map(Kind::record) {
        let mut next = topics.len();
        topics.push(Topic::Record(root));
        while let Some(topic) = topics.get(next) {
            for inner in topic.contents().into_iter().filter_map(topic_in).collect::<Vec<_>>() {
                if topics.iter().all(|known| known.name() != inner.name()) {
                    topics.push(inner);
                }
            }
            next += 1;
        }
    }
    topics
}

fn topic_in(takes: &Type) -> Option<Topic> {
    match takes {
        Type::Record(record) => Some(Topic::Record(record())),
        Type::Choice(choice) => Some(Topic::Choice(choice())),
        Type::List(inner) | Type::OneOrMore(inner) | Type::Table(_, inner) | Type::NameOr(_, inner) => {
            topic_in(inner)
        }
        _ => None,
    }
}

impl Type {
    /// A type as `docs/formats.md` explains it, under "Field tables".
    pub fn notation(&self) -> String {
        match self {
            Self::Bool => "`true`, `false`".into(),
            Self::Integer => "integer".into(),
            Self::Number => "number".into(),
            Self::Pair => "(x, y)".into(),
            Self::Angle => "degrees".into(),
            Self::Character => "character".into(),
            Self::Text => "text".into(),
            Self::Colour => "colour".into(),
            Self::Colours => "colours".into(),
            Self::Name(kind) => kind.noun().into(),
            Self::NameOr(kind, inner) => format!("{} or {}", kind.noun(), inner.notation()),
            Self::Within(inner, range) => {
                let (low, high) = (*range.start(), *range.end());
                let limits = if low == -high { format!("±{high}") } else { format!("{low} to {high}") };
                if matches!(**inner, Self::Number) {
                    limits
                } else {
                    format!("{}, {limits}", inner.notation())
                }
            }
            Self::List(inner) => format!("[{}]", inner.notation()),
            Self::OneOrMore(inner) if matches!(**inner, Self::NameOr(..)) => {
                format!("{}, or a list", inner.notation())
            }
            Self::OneOrMore(inner) => format!("{0} or [{0}]", inner.notation()),
            Self::Table(key, value) => format!("{{{}: {}}}", key.notation(), value.notation()),
            Self::Record(record) => record().name.into(),
            Self::Choice(choice) => match choice() {
                choice if choice.is_spelled_out() => choice
                    .variants
                    .iter()
                    .map(|variant| format!("`{}`", variant.name))
                    .collect::<Vec<_>>()
                    .join(", "),
                choice => choice.name.into(),
            },
        }
    }
}

impl Choice {
    /// A choice whose variants need no explaining is listed wherever it is taken, rather than in a table.
    pub fn is_spelled_out(&self) -> bool {
        self.variants.iter().all(|variant| variant.meaning.is_empty())
    }
}

impl LeftOut {
    /// In Markdown.
    pub fn in_words(&self) -> String {
        match self {
            Self::Error => "required".into(),
            Self::Nothing => "none".into(),
            Self::Value(ron) => format!("`{ron}`"),
            Self::Explained(words) => words.to_string(),
        }
    }
}

/// Replaces each `[words](target)` with its words.
pub fn without_links(markdown: &str) -> String {
    let parts =
        markdown.split_once("](").and_then(|(start, end)| start.rsplit_once('[').zip(end.split_once(')')));
    match parts {
        Some(((before, words), (_, after))) => format!("{before}{words}{}", without_links(after)),
        None => markdown.into(),
    }
}
