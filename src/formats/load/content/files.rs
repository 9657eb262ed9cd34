//! What a name in a file or a command refers to.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use super::source::ContentSource;
use crate::platform::files::{Embedded, FileSource, ReadError, TriedPath};
use crate::world::story::Origin;

/// A built-in's name is the name of a file in one of these, without `.ron`.
pub const BUILT_IN_FOLDERS: [&str; 4] =
    ["levels", "assets/islands", "assets/models", "assets/models/miniatures"];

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
