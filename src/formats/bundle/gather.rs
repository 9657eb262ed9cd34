//! Checks a file, packs it with all that it uses, and proves that the zip loads by itself.

use std::path::Path;

use anyhow::ensure;

use super::layout::lay_out;
use crate::formats::check::{check_game, load_with_links};
use crate::formats::documents::{Document, load, load_for_landings};
use crate::formats::export::{GAME_ZIP, files_as_zip};
use crate::formats::load::{ContentSource, LoadResult};
use crate::formats::ron::Diagnostic;
use crate::platform::files::LoneFile;
use crate::world::story::Origin;

pub struct Bundle {
    pub zip: Vec<u8>,
    pub title: String,
    /// What tells this game from others in a browser. It is the same for every export of one game.
    pub identity: String,
}

/// The diagnostics are those of `check`. An error that is no file's fault is the outer one.
pub fn gather(file: &Path, content: &ContentSource) -> anyhow::Result<LoadResult<Bundle>> {
    let (entry, mut opened) = load(&Origin::Disk(file.into()), content);
    let Some((title, identity)) = names(&entry, &mut opened) else {
        return Ok(LoadResult { document: None, diagnostics: opened.diagnostics, tried: opened.tried });
    };
    let LoadResult { document, mut diagnostics, mut tried } = check_game(&entry, content);
    tried.extend(opened.tried);
    let Some(linked) = document else { return Ok(LoadResult { document: None, diagnostics, tried }) };
    ensure!(
        linked.is_whole,
        "its levels pass the limit on what can be loaded at once, so they cannot all be gathered"
    );
    if linked.has_models {
        tried.extend(load_for_landings(content).tried);
    }

    let zip = files_as_zip(&lay_out(&entry, &content.files_found(&tried), content)?)?;
    let errors = errors_alone(&zip);
    let document = errors.is_empty().then_some(Bundle { zip, title, identity });
    diagnostics.extend(errors);
    Ok(LoadResult { document, diagnostics, tried })
}

/// The title and the identity. `None`, with an error, if the file cannot be played.
fn names(entry: &Origin, opened: &mut LoadResult<Document>) -> Option<(String, String)> {
    let [stem, file_name] = [Path::file_stem, Path::file_name]
        .map(|part| part(entry.path()).unwrap_or_default().display().to_string());
    let name = match opened.document.take()? {
        Document::Game(game) => return Some((game.title.to_string(), format!("{}/{file_name}", game.title))),
        Document::Level(level) => level.name.as_deref().map(String::from),
        Document::Model(model) => model.name,
        Document::Island(_) => None,
        other => return opened.refuse(entry.path(), &other, "a Game, Level, Model or Island"),
    };
    Some((name.unwrap_or(stem), file_name))
}

/// The errors that someone would see who had only the program and `zip`.
fn errors_alone(zip: &[u8]) -> Vec<Diagnostic> {
    let content = ContentSource::over(LoneFile { path: GAME_ZIP.into(), bytes: zip.into() }, None);
    let loaded = load_with_links(&Origin::Disk(GAME_ZIP.into()), &content.for_file(GAME_ZIP.as_ref()));
    loaded.diagnostics.into_iter().filter(Diagnostic::is_error).collect()
}
