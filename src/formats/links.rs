//! Follows each `Go` to the file that it names, and on from there.

use std::collections::HashMap;

use super::diagnostic::Problem;
use super::loader::Loader;
use super::{Document, read};
use crate::world::Origin;

/// `first` is the document that has been read from `origin`.
pub(super) fn follow(loader: &mut Loader, origin: &Origin, first: Option<&Document>) {
    let mut spots = HashMap::from([(origin.identity(), first.map(spots_of))]);
    while let Some((to, field)) = loader.links.pop() {
        let known = spots.entry(to.identity()).or_insert_with(|| read(loader, &to).as_ref().map(spots_of));
        let (Some(known), Some(field), Some(spot)) = (known, field, loader.value(field)) else { continue };
        if !known.contains(&spot) {
            let problem = Problem::error(format!("no spot `{spot}` in the file that this goes to"));
            loader.report(field.span, problem.suggest(&spot, known.iter().map(String::as_str)));
        }
    }
}

fn spots_of(document: &Document) -> Vec<String> {
    match document {
        Document::Level(level, _) => level.story.spots.keys().cloned().collect(),
        _ => Vec::new(),
    }
}
