//! `Journal(...)`: what the player has found and lit on islands, read and written.

use crate::formats::load::Loader;
use crate::formats::ron::{Quoted, Source};
use crate::formats::schema::JournalDocument;
use crate::world::story::Flags;

pub fn read_journal(loader: &mut Loader, source: &Source) -> Option<Flags> {
    let document = loader.document(source, |document: &JournalDocument| document.version)?;
    Some(document.flags.into_iter().filter_map(|flag| loader.read(flag)).collect())
}

pub fn journal_as_ron(flags: &Flags) -> String {
    let lines: String = flags.names().map(|name| format!("    {},\n", Quoted(name))).collect();
    format!("Journal(version: 1, flags: [\n{lines}])\n")
}
