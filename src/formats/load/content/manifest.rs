//! Which file a zip opens on: the one that its manifest names, or else the one obvious choice.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::formats::ron::{FileId, Kind, Source};
use crate::platform::files::{Archive, ReadError};
use crate::platform::paths::enclosed;
use crate::world::story::Origin;

pub const MANIFEST: &str = "dark-streets.json";
/// The folder beside the manifest whose files take the place of built-in ones, as those of `--content` do.
pub const CONTENT_FOLDER: &str = "dark-streets-content";

const VERSION: u64 = 1;
const LARGEST_MANIFEST_BYTES: u64 = 64 << 10;
/// The kind of a file is looked for in this much of it, so that choosing never unpacks a whole zip.
const OPENING_BYTES: u64 = 8 << 10;
const MOST_NAMED_CHOICES: usize = 5;
/// The kinds that a zip with no manifest may open on, in order of preference.
const OPENING_KINDS: [Kind; 4] = [Kind::Game, Kind::Level, Kind::Island, Kind::Model];

#[derive(Deserialize, Serialize)]
struct Manifest {
    version: u64,
    #[serde(flatten)]
    entry: Entry,
}

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
enum Entry {
    File(String),
    BuiltIn(String),
}

/// The manifest of a zip that opens on `entry`, whose path on the disk is relative to the zip's top.
pub fn manifest_text(entry: &Origin) -> anyhow::Result<String> {
    let name = name_in_zip(entry.path())?;
    let entry = if let Origin::Disk(_) = entry { Entry::File(name) } else { Entry::BuiltIn(name) };
    Ok(serde_json::to_string_pretty(&Manifest { version: VERSION, entry })? + "\n")
}

/// A relative path as a zip holds it, with `/` between folders on every platform.
pub fn name_in_zip(path: &Path) -> anyhow::Result<String> {
    let parts: Option<Vec<_>> =
        path.iter().map(|part| part.to_str().filter(|part| !part.contains('\\'))).collect();
    let cause =
        || anyhow::anyhow!("a zip cannot hold `{}`: its name has a `\\`, or is not UTF-8", path.display());
    Ok(parts.ok_or_else(cause)?.join("/"))
}

/// The file that the manifest names, relative to the zip's top. `None` if there is no manifest.
pub fn named_entry(archive: &Archive) -> Result<Option<Origin>, ReadError> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }
    // Zipping a folder by hand puts everything one folder down.
    let manifests = archive.paths().filter(|path| path.ends_with(MANIFEST));
    let Some(path) = manifests.min_by_key(|path| depth(path)) else { return Ok(None) };
    let bytes = archive.read_start(path, LARGEST_MANIFEST_BYTES + 1)?;
    let faulty = |cause: String| ReadError::Zip(format!("the zip's `{MANIFEST}` {cause}"));
    if bytes.len() as u64 > LARGEST_MANIFEST_BYTES {
        return Err(faulty(format!("passes the limit of {} KiB", LARGEST_MANIFEST_BYTES >> 10)));
    }
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    let unreadable = |error| faulty(format!("is damaged: {error}"));
    match serde_json::from_slice::<Versioned>(bytes).map_err(unreadable)?.version {
        0 => return Err(faulty("is damaged: versions start at 1".into())),
        version if version > VERSION => {
            return Err(ReadError::Zip(format!(
                "version {version} needs a newer Dark Streets; this one reads up to version {VERSION}"
            )));
        }
        _ => {}
    }
    let entry = serde_json::from_slice::<Manifest>(bytes).map_err(unreadable)?.entry;
    let (Entry::File(name) | Entry::BuiltIn(name)) = &entry;
    let missing = || faulty(format!("names `{name}`, which is not in the zip"));
    Ok(Some(match entry {
        Entry::BuiltIn(_) => Origin::Shipped(enclosed(name.as_ref()).ok_or_else(missing)?),
        Entry::File(_) => {
            let file = enclosed(&path.with_file_name("").join(name)).filter(|file| archive.has(file));
            Origin::Disk(file.ok_or_else(missing)?)
        }
    }))
}

/// Of the files of the most preferred kind, the one that is nearest the top. `zip` is for messages.
pub fn obvious_entry(archive: &Archive, zip: &Path) -> Result<Origin, ReadError> {
    let mut ranked = Vec::new();
    for path in archive.paths().filter(|path| may_be_played(path)) {
        let start = archive.read_start(path, OPENING_BYTES)?;
        let kind = Source::new(FileId(0), Origin::Disk(path.into()), path.into(), start).kind();
        let preference = OPENING_KINDS.iter().position(|&own| Some(own) == kind);
        ranked.extend(preference.map(|preference| ((preference, depth(path)), path)));
    }
    let best = ranked.iter().map(|&(rank, _)| rank).min();
    let choices: Vec<_> =
        ranked.iter().filter(|(rank, _)| Some(*rank) == best).map(|&(_, path)| path).collect();
    match choices[..] {
        [] => Err(ReadError::Zip("the zip holds no game, level, model or island".into())),
        [only] => Ok(Origin::Disk(only.into())),
        [first, ..] => {
            let names = choices.iter().take(MOST_NAMED_CHOICES).map(|path| format!("`{}`", path.display()));
            Err(ReadError::Zip(format!(
                "the zip holds several files to play, such as {}; name one, as in `{}`",
                names.collect::<Vec<_>>().join(", "),
                zip.join(first).display()
            )))
        }
    }
}

/// Where the zip's [`CONTENT_FOLDER`] is, if it has one.
pub fn content_folder(archive: &Archive) -> Option<PathBuf> {
    let folders = archive.paths().flat_map(|path| path.ancestors().skip(1));
    folders
        .filter(|folder| folder.ends_with(CONTENT_FOLDER))
        .min_by_key(|folder| depth(folder))
        .map(Into::into)
}

fn may_be_played(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default();
    ["ron", "tmx", "vox"].iter().any(|own| ending.eq_ignore_ascii_case(own))
        && path.iter().all(|part| part != CONTENT_FOLDER)
}

fn depth(path: &Path) -> usize {
    path.iter().count()
}
