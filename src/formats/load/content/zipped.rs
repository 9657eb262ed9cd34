//! A zip in a file's place: what it opens on, which built-in files it replaces, and what its files may name.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::manifest::{CONTENT_FOLDER, content_folder, named_entry, obvious_entry};
use super::source::ContentSource;
use crate::platform::files::{Archive, ReadError, ZipPath};
use crate::platform::paths::enclosed;
use crate::world::story::Origin;

impl ContentSource {
    /// The content for a command whose FILE is `file`. A zip brings its own changes to the built-in files.
    pub fn for_file(&self, file: &Path) -> Self {
        let mut content = self.clone();
        if let Some(found) = self.zips.split(file) {
            let folder = self.zips.archive(&found).ok().and_then(|archive| content_folder(&archive));
            let root = found.zip.join(folder.unwrap_or_else(|| CONTENT_FOLDER.into()));
            content.shipped.cover_with(self.zips.folder(root));
            content.played_zip = Some(found.zip.into());
        }
        content
    }

    /// Whether `origin` is a zip, is in one, or is a built-in file while a zip is played.
    pub fn is_zipped(&self, origin: &Origin) -> bool {
        self.zip_of(origin).is_some()
    }

    pub(super) fn zip_of<'a>(&'a self, origin: &'a Origin) -> Option<&'a Path> {
        match origin {
            Origin::Disk(path) => self.zips.split(path).map(|found| found.zip),
            Origin::Shipped(_) => self.played_zip.as_deref(),
        }
    }

    /// The zip at `path`. `None` if there is none.
    pub fn archive(&self, path: &Path) -> Option<Result<Arc<Archive>, ReadError>> {
        self.zips.split(path).filter(|found| found.zip == path).map(|found| self.zips.archive(&found))
    }

    /// The file that the zip at `zip` opens on. `None` if there is no zip there.
    pub(super) fn entry_of(&self, zip: &Path) -> Option<Result<Origin, ReadError>> {
        Some(self.archive(zip)?.and_then(|archive| {
            Ok(match named_entry(&archive)?.map_or_else(|| obvious_entry(&archive, zip), Ok)? {
                Origin::Disk(inside) => Origin::Disk(zip.join(inside)),
                built_in => built_in,
            })
        }))
    }

    /// What tells the save of the game in `file` from any other. For the game that a zip opens on it is the zip,
    /// since a newer export may have that game in another folder, and a changed built-in game is a game apart.
    pub fn game_identity(&self, file: &Origin) -> Origin {
        let own = self.identity(file);
        let opens_on_it =
            |zip: &&PathBuf| matches!(self.entry_of(zip), Some(Ok(entry)) if self.identity(&entry) == own);
        let zip = self.played_zip.as_ref().filter(opens_on_it);
        zip.map_or(own, |zip| self.identity(&Origin::Disk(zip.clone())))
    }

    /// Where a file that a save names is now. A zip's top is the highest folder that its files reach with `../`,
    /// so a newer export may have every file some folders further down, or up.
    pub fn relocated(&self, file: Origin) -> Origin {
        let moved = || {
            let found = self.zips.split(file.path())?;
            let (archive, old) = (self.zips.archive(&found).ok()?, found.inside.as_ref()?);
            let mut alike = archive.paths().filter(|new| new.ends_with(old) || old.ends_with(new));
            let only = alike.next().filter(|_| alike.next().is_none())?;
            Some(Origin::Disk(found.zip.join(only)))
        };
        moved().unwrap_or(file)
    }

    /// Whether the file `from` may use the file `to`. One in a zip may use only that zip and the built-in files.
    pub fn may_name(&self, from: &Origin, to: &Origin) -> bool {
        match (from, to) {
            _ if !self.is_zipped(from) => true,
            (_, Origin::Shipped(path)) => enclosed(path).is_some(),
            (Origin::Shipped(_), Origin::Disk(_)) => false,
            (Origin::Disk(from), Origin::Disk(to)) => match (self.zips.split(from), self.zips.split(to)) {
                (Some(from), Some(ZipPath { zip, inside: Some(_), .. })) => zip == from.zip,
                _ => false,
            },
        }
    }
}
