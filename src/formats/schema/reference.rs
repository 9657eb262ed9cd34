//! Lists every record and choice, by walking down from each kind of file.

use super::description::{Choice, Described, Payload, Record, Type};
use super::records::{
    GameDocument, IslandDocument, JournalDocument, LevelDocument, LibraryDocument, ModelDocument,
    ReplayDocument, SaveDocument,
};

/// Something that an author can look up by name.
pub enum Topic {
    Record(Record),
    Choice(Choice),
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

/// Each kind of file, followed by the records and choices that are first met inside it.
pub fn topics() -> Vec<Topic> {
    let roots = [
        LevelDocument::describe(),
        LibraryDocument::describe(),
        GameDocument::describe(),
        ModelDocument::describe(),
        IslandDocument::describe(),
        ReplayDocument::describe(),
        SaveDocument::describe(),
        JournalDocument::describe(),
    ];
    let mut topics: Vec<Topic> = Vec::new();
    for root in &roots {
        let mut next = topics.len();
        topics.extend(topic_in(root));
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
