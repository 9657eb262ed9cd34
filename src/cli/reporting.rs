//! Reports a command's outcome: the diagnostics of the files that it loads, its result, and its exit status.

use std::path::Path;

use crate::formats::documents::{Document, load};
use crate::formats::load::{ContentSource, LoadResult};
use crate::game::SceneFile;
use crate::platform::files::TriedPath;
use crate::platform::terminal::{print_message, print_result};
use crate::world::story::Origin;

/// A failure whose diagnostics have been printed already.
#[derive(Debug, thiserror::Error)]
#[error("see the errors above")]
pub struct Reported;

/// Flags that cannot go together, in a way that `clap` cannot check.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Misuse(pub &'static str);

/// Prints `error`, and gives the exit status for it.
pub fn fail(error: &anyhow::Error) -> u8 {
    if !error.is::<Reported>() {
        print_message(format_args!("error: {error:#}"));
    }
    if error.is::<Misuse>() { 2 } else { 1 }
}

pub fn print_json(result: &impl serde::Serialize) -> anyhow::Result<()> {
    print_result(&serde_json::to_string_pretty(result)?)
}

/// Loads `file`, picks the wanted kind of document with `take`, and prints its diagnostics.
pub fn load_with<T>(
    file: &Path,
    content: &ContentSource,
    take: impl FnOnce(&mut LoadResult<Document>) -> Option<T>,
) -> Result<(T, Vec<TriedPath>), Reported> {
    let (_, mut loaded) = load(&Origin::Disk(file.into()), content);
    let document = take(&mut loaded);
    report(LoadResult { document, diagnostics: loaded.diagnostics, tried: loaded.tried })
}

/// Loads a file that can be played or shown, and prints its diagnostics.
pub fn open(file: &Path, content: &ContentSource) -> Result<(SceneFile, Vec<TriedPath>), Reported> {
    report(SceneFile::load(&Origin::Disk(file.into()), content))
}

/// Prints the diagnostics, and gives the document with the paths that were tried for it.
pub fn report<T>(loaded: LoadResult<T>) -> Result<(T, Vec<TriedPath>), Reported> {
    loaded.diagnostics.iter().for_each(print_message);
    Ok((loaded.document.ok_or(Reported)?, loaded.tried))
}
