//! Which source of files stands behind each [`Origin`], and what a name in a file or a command refers to.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use super::prop_cache::PropCache;
use crate::canvas::TextureCache;
use crate::platform::files::{
    Embedded, FileSource, Folder, Layers, ReadError, TriedPath, UnsavedFiles, WithZips,
};
use crate::world::story::Origin;

/// A built-in's name is the name of a file in one of these, without `.ron`.
pub const BUILT_IN_FOLDERS: [&str; 4] =
    ["levels", "assets/islands", "assets/models", "assets/models/miniatures"];

/// Everywhere that a load can find files. It lasts from one load to the next.
#[derive(Clone, Debug)]
pub struct ContentSource {
    /// The user's own files, for [`Origin::Disk`].
    own: Layers,
    /// The game's files, for [`Origin::Shipped`].
    pub(super) shipped: Layers,
    /// The source behind `own`.
    pub(super) zips: WithZips,
    /// The zip that the command was given, if it was given one.
    pub(super) played_zip: Option<PathBuf>,
    pub textures: TextureCache,
    pub props: PropCache,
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
            props: PropCache::default(),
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

    fn layers_of(&self, origin: &Origin) -> &Layers {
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

/// One load's access to the content, which notes every path that it tries.
pub struct Files<'a> {
    pub content: &'a ContentSource,
    pub tried: Vec<TriedPath>,
}

impl<'a> Files<'a> {
    pub fn new(content: &'a ContentSource) -> Self {
        Self { content, tried: Vec::new() }
    }

    /// The built-in that `file` names, if it is a bare name, or the file that a zip opens on. Otherwise `file` itself.
    pub fn resolve(&mut self, file: &Origin) -> Origin {
        match file {
            Origin::Disk(name) => self.find(None, name),
            Origin::Shipped(_) => file.clone(),
        }
    }

    /// What `name` means in the file `from`, or on the command line: a regular file, or else a built-in.
    pub fn find(&mut self, from: Option<&Origin>, name: &Path) -> Origin {
        let direct = from.map_or_else(|| Origin::Disk(name.into()), |from| from.sibling(name));
        if from.is_none()
            && let Some(Ok(entry)) = self.content.entry_of(name)
        {
            self.source_of(&direct);
            return entry;
        }
        let is_bare = name.extension().is_none() && name.parent() == Some(Path::new(""));
        if !is_bare || self.source_of(&direct).is_some() {
            return direct;
        }
        let built_ins = BUILT_IN_FOLDERS
            .map(|folder| Origin::Shipped(Path::new(folder).join(name).with_extension("ron")));
        built_ins.into_iter().find(|origin| self.source_of(origin).is_some()).unwrap_or(direct)
    }

    /// The path to call the file by in messages, and its bytes.
    pub fn read(&mut self, origin: &Origin) -> (PathBuf, Result<Cow<'static, [u8]>, ReadError>) {
        // If no source has the file, reading it from the bottom one gives the reason.
        let source = self.source_of(origin).unwrap_or(self.content.layers_of(origin).base());
        let path = origin.path();
        let bytes = match origin {
            // A zip is read as a file only if it could not be opened, or where it cannot stand in for one.
            Origin::Disk(_) if let Some(Err(fault)) = self.content.entry_of(path) => Err(fault),
            _ => source.read(path),
        };
        (source.disk_path(path).unwrap_or_else(|| path.into()), bytes)
    }

    /// The names in the folder where `origin` is, or would be.
    pub fn names_beside(&self, origin: &Origin) -> Vec<String> {
        self.content.layers_of(origin).list(origin.path().parent().unwrap_or(origin.path()))
    }

    fn source_of(&mut self, origin: &Origin) -> Option<&'a dyn FileSource> {
        // The zip that may hold the file is an input too: it is watched, and no output may replace it.
        if let Some(zip) = self.content.zip_of(origin) {
            self.content.own.find(zip, &mut self.tried);
        }
        self.content.layers_of(origin).find(origin.path(), &mut self.tried)
    }
}

/// In a path that is written inside a file, `\` means `/`, so that the file works on every platform.
pub fn with_forward_slashes(path: &Path) -> PathBuf {
    path.to_str().map_or_else(|| path.into(), |text| text.replace('\\', "/").into())
}

/// The names of the built-ins in one of [`BUILT_IN_FOLDERS`].
pub fn names_in(folder: &'static str) -> impl Iterator<Item = &'static str> {
    Embedded::paths_in(Path::new(folder)).filter_map(|path| path.file_stem()?.to_str())
}
