//! Which source of files stands behind each [`Origin`].

use std::path::{Path, PathBuf};

use crate::canvas::TextureCache;
use crate::formats::load::cache::ReadCache;
use crate::platform::files::{Embedded, FileSource, Folder, Layers, TriedPath, UnsavedFiles, WithZips};
use crate::world::story::Origin;

/// Everywhere that a load can find files. It lasts from one load to the next.
#[derive(Clone, Debug)]
pub struct ContentSource {
    /// The user's own files, for [`Origin::Disk`].
    pub(super) own: Layers,
    /// The game's files, for [`Origin::Shipped`].
    pub(super) shipped: Layers,
    /// The source behind `own`.
    pub(super) zips: WithZips,
    /// The zip that the command was given, if it was given one.
    pub(super) played_zip: Option<PathBuf>,
    pub textures: TextureCache,
    pub cache: ReadCache,
}

impl ContentSource {
    /// The files in `overlay` take the place of the shipped ones.
    pub fn new(overlay: Option<Folder>) -> Self {
        Self::over(Folder::current(), overlay)
    }

    /// The same, with the user's own files in `own` and not on the disk.
    pub fn over(own: impl FileSource + 'static, overlay: Option<Folder>) -> Self {
        let (zips, mut shipped) = (WithZips::new(own), Layers::new(Embedded));
        if let Some(overlay) = overlay {
            shipped.cover_with(overlay);
        }
        Self {
            own: Layers::new(zips.clone()),
            shipped,
            zips,
            played_zip: None,
            textures: TextureCache::default(),
            cache: ReadCache::default(),
        }
    }

    /// The content as it would be once `files` were saved.
    pub fn with_unsaved(&self, files: &UnsavedFiles) -> Self {
        let (own, shipped) = (self.own.with_unsaved(files), self.shipped.with_unsaved(files));
        Self { own, shipped, ..self.clone() }
    }

    /// Where a file is on the disk. `None` if it is missing, in a zip, or only built into the program.
    pub fn disk_path(&self, origin: &Origin) -> Option<PathBuf> {
        let source = self.layers_of(origin).find(origin.path(), &mut Vec::new())?;
        source.disk_path(origin.path()).filter(|_| !self.is_zipped(origin))
    }

    /// The files among `tried` that were there, apart from zips and what is only built into the program.
    pub fn files_found(&self, tried: &[TriedPath]) -> Vec<Origin> {
        let origin = |tried: &TriedPath| match tried.path.clone() {
            path if self.shipped.gave(tried) => Some(Origin::Shipped(path)),
            path => (self.own.gave(tried) && self.archive(&path).is_none()).then_some(Origin::Disk(path)),
        };
        tried.iter().filter_map(origin).collect()
    }

    /// An origin that is equal for every way of naming one file.
    pub fn identity(&self, origin: &Origin) -> Origin {
        let path = self.layers_of(origin).canonical(origin.path());
        match origin {
            Origin::Disk(_) => Origin::Disk(path),
            Origin::Shipped(_) => Origin::Shipped(path),
        }
    }

    /// The canonical path of the folder that holds `file`, which need not exist.
    pub fn folder_of(&self, file: &Path) -> PathBuf {
        self.own.canonical(&Path::new(".").join(file).with_file_name(""))
    }

    pub(super) fn layers_of(&self, origin: &Origin) -> &Layers {
        match origin {
            Origin::Disk(_) => &self.own,
            Origin::Shipped(_) => &self.shipped,
        }
    }
}

impl Default for ContentSource {
    fn default() -> Self {
        Self::new(None)
    }
}
