//! What a conversion dropped or changed. There is one note for each kind of loss, however often it happens.

use crate::formats::ron::Quoted;

const MOST_NAMES: usize = 8;
const MOST_LETTERS: usize = 40;

#[derive(Default)]
pub struct Notes(Vec<Note>);

struct Note {
    clause: String,
    /// What it applies to. One name more than is shown is kept, to tell that there are others.
    names: Vec<String>,
}

impl Notes {
    pub fn add(&mut self, clause: &str) {
        self.names_under(clause);
    }

    /// Adds `name` to those that `clause` applies to.
    pub fn list(&mut self, clause: &str, name: &str) {
        let names = self.names_under(clause);
        if names.len() > MOST_NAMES {
            return;
        }
        // Quoting escapes a line break, which would end the comment that holds the note.
        let name = match name.char_indices().nth(MOST_LETTERS) {
            Some((cut, _)) => format!("{}...", Quoted(&name[..cut])),
            None => Quoted(name).to_string(),
        };
        if !names.contains(&name) {
            names.push(name);
        }
    }

    fn names_under(&mut self, clause: &str) -> &mut Vec<String> {
        let index = self.0.iter().position(|note| note.clause == clause).unwrap_or_else(|| {
            self.0.push(Note { clause: clause.into(), names: Vec::new() });
            self.0.len() - 1
        });
        &mut self.0[index].names
    }

    pub fn into_clauses(self) -> Vec<String> {
        let in_full = |Note { clause, names }| match names.len() {
            0 => clause,
            1..=MOST_NAMES => format!("{clause}: {}", names.join(", ")),
            _ => format!("{clause}: {} and more", names[..MOST_NAMES].join(", ")),
        };
        self.0.into_iter().map(in_full).collect()
    }
}
