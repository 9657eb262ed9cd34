//! Which source of files stands behind each [`Origin`], and what a name in a file or a command refers to.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use super::prop_cache::PropCache;
use crate::canvas::TextureCache;
use crate::platform::files::{Embedded, FileSource, Folder, Layers, ReadError, TriedPath, UnsavedFiles};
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
    shipped: Layers,
    pub textures: TextureCache,
    pub props: PropCache,
}

impl ContentSource {
    /// The files in `overlay` take the place of the shipped ones.
    pub fn new(overlay: Option<Folder>) -> Self {
        let mut shipped = Layers::new(Embedded);
        if let Some(overlay) = overlay {
            shipped.cover_with(overlay);
        }
        Self {
            own: Layers::new(Folder::current()),
            shipped,
            textures: TextureCache::default(),
            props: PropCache::default(),
        }
    }

    /// The content as it would be once `files` were saved.
    pub fn with_unsaved(&self, files: &UnsavedFiles) -> Self {
        let (own, shipped) = (self.own.with_unsaved(files), self.shipped.with_unsaved(files));
        Self { own, shipped, ..self.clone() }
    }

    /// Where a file is on the disk. `None` if it is missing, or only built into the program.
    pub fn disk_path(&self, origin: &Origin) -> Option<PathBuf> {
        self.layers_of(origin).find(origin.path(), &mut Vec::new())?.disk_path(origin.path())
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

    /// The built-in that `file` names, if it is a bare name. Otherwise `file` itself.
    pub fn resolve(&mut self, file: &Origin) -> Origin {
        match file {
            Origin::Disk(name) => self.find(None, name),
            Origin::Shipped(_) => file.clone(),
        }
    }

    /// What `name` means in the file `from`, or on the command line: a regular file, or else a built-in.
    pub fn find(&mut self, from: Option<&Origin>, name: &Path) -> Origin {
        let direct = from.map_or_else(|| Origin::Disk(name.into()), |from| from.sibling(name));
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
        (source.disk_path(path).unwrap_or_else(|| path.into()), source.read(path))
    }

    /// The names in the folder where `origin` is, or would be.
    pub fn names_beside(&self, origin: &Origin) -> Vec<String> {
        self.content.layers_of(origin).list(origin.path().parent().unwrap_or(origin.path()))
    }

    fn source_of(&mut self, origin: &Origin) -> Option<&'a dyn FileSource> {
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
