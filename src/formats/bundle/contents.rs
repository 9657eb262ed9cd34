//! What `unpack` writes for a zip.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::formats::load::{MANIFEST, content_folder, named_entry, obvious_entry};
use crate::platform::files::{Archive, Embedded, ReadError};
use crate::world::story::Origin;

/// Every path is relative to the folder that it is unpacked in.
pub struct Contents {
    pub files: BTreeMap<PathBuf, Cow<'static, [u8]>>,
    /// The file to play, or why there is no telling which that is.
    pub entry: Result<PathBuf, ReadError>,
    /// What `--content` must name, for the changes to built-in files to take effect.
    pub content: Option<PathBuf>,
}

impl Contents {
    /// `zip` is the archive's path, for messages.
    pub fn of(archive: &Archive, zip: &Path) -> Result<Self, ReadError> {
        let (named, changes) = (named_entry(archive)?, content_folder(archive));
        let paths = archive.paths().filter(|path| !path.ends_with(MANIFEST));
        let files = paths.map(|path| Ok((path.to_owned(), archive.read(path)?.into())));
        let files = files.collect::<Result<BTreeMap<_, _>, ReadError>>()?;
        match named.map_or_else(|| obvious_entry(archive, zip), Ok) {
            Ok(Origin::Shipped(entry)) => Self::of_built_in(entry, files, changes.as_deref()),
            entry => Ok(Self { files, entry: entry.map(|entry| entry.path().into()), content: changes }),
        }
    }

    /// A built-in game is in the program, so it is written out whole, with the zip's changes made to it.
    fn of_built_in(
        entry: PathBuf,
        zipped: BTreeMap<PathBuf, Cow<'static, [u8]>>,
        changes: Option<&Path>,
    ) -> Result<Self, ReadError> {
        let mut files: BTreeMap<_, _> =
            Embedded::files().map(|(path, bytes)| (path.to_owned(), bytes.into())).collect();
        for (path, bytes) in zipped {
            let changed = changes.and_then(|folder| path.strip_prefix(folder).ok());
            files.insert(changed.unwrap_or(&path).to_owned(), bytes);
        }
        if !files.contains_key(&entry) {
            let cause = format!("the zip's `{MANIFEST}` names `{}`, which is not built in", entry.display());
            return Err(ReadError::Zip(cause));
        }
        Ok(Self { files, entry: Ok(entry), content: Some(PathBuf::new()) })
    }
}
