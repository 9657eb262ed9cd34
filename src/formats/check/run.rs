//! Loads a file with all that it leads to, and checks the whole.

use serde::de::DeserializeOwned;

use super::{links, story_warnings};
use crate::formats::load::{ContentSource, LoadResult, Loader};
use crate::formats::ron::Kind;
use crate::formats::stored;
use crate::world::story::Origin;

/// Reads `file` and every file that a `Go` leads to, for their problems and their paths.
pub fn load_with_links(file: &Origin, content: &ContentSource) -> LoadResult<()> {
    let (loader, _) = follow_links(file, content);
    loader.finish(Some(()))
}

/// The same, and gives the levels.
pub fn load_game(file: &Origin, content: &ContentSource) -> LoadResult<links::Linked> {
    let (loader, linked) = follow_links(file, content);
    loader.finish(Some(linked))
}

/// Reads the same files. If none has an error, it warns of what would stop the game from being finished.
pub fn check_file<Settings: DeserializeOwned>(file: &Origin, content: &ContentSource) -> LoadResult<()> {
    let (mut loader, linked) = follow_links(file, content);
    if let Some(source) = loader.first_source().filter(|source| source.kind() == Some(Kind::Settings)) {
        stored::read::<Settings>(&mut loader, &source);
    }
    warn_of_story(&mut loader, &linked);
    loader.finish(Some(()))
}

/// Like [`check_file`], but it leaves settings unread.
pub fn check_story(file: &Origin, content: &ContentSource) -> LoadResult<()> {
    let LoadResult { document, diagnostics, tried } = check_game(file, content);
    LoadResult { document: document.map(drop), diagnostics, tried }
}

/// The same, and gives the levels.
pub fn check_game(file: &Origin, content: &ContentSource) -> LoadResult<links::Linked> {
    let (mut loader, linked) = follow_links(file, content);
    warn_of_story(&mut loader, &linked);
    loader.finish(Some(linked))
}

fn warn_of_story(loader: &mut Loader, linked: &links::Linked) {
    if !loader.has_failed() && linked.is_whole {
        story_warnings::check(loader, linked);
    }
}

fn follow_links<'a>(file: &Origin, content: &'a ContentSource) -> (Loader<'a>, links::Linked) {
    let mut loader = Loader::new(content);
    let origin = loader.files.resolve(file);
    let linked = links::follow(&mut loader, &origin);
    (loader, linked)
}
