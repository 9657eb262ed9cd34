//! The copy of `levels/` and `assets/` that is compiled into the program.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

use super::source::{FileSource, ReadError, Stamp};

static FOLDERS: [(&str, Dir); 2] = [
    ("levels", include_dir!("$CARGO_MANIFEST_DIR/levels")),
    ("assets", include_dir!("$CARGO_MANIFEST_DIR/assets")),
];

static FILES: LazyLock<BTreeMap<PathBuf, &[u8]>> = LazyLock::new(|| {
    let mut folders: Vec<_> = FOLDERS.iter().map(|(top, folder)| (Path::new(top), folder)).collect();
    let mut files = BTreeMap::new();
    while let Some((top, folder)) = folders.pop() {
        folders.extend(folder.dirs().map(|inner| (top, inner)));
        files.extend(folder.files().map(|file| (top.join(file.path()), file.contents())));
    }
    files
});

#[derive(Debug)]
pub struct Embedded;

impl Embedded {
    /// Every file, in order of path.
    pub fn files() -> impl Iterator<Item = (&'static Path, &'static [u8])> {
        FILES.iter().map(|(path, bytes)| (path.as_path(), *bytes))
    }

    /// The files that are directly in `folder`.
    pub fn paths_in(folder: &Path) -> impl Iterator<Item = &'static Path> {
        Self::files().map(|(path, _)| path).filter(move |path| path.parent() == Some(folder))
    }
}

impl FileSource for Embedded {
    fn stamp(&self, path: &Path) -> Option<Stamp> {
        FILES.contains_key(path).then_some(Stamp(0))
    }

    fn read(&self, path: &Path) -> Result<Cow<'static, [u8]>, ReadError> {
        FILES.get(path).map(|bytes| Cow::Borrowed(*bytes)).ok_or(ReadError::Missing)
    }

    fn list(&self, folder: &Path) -> Vec<String> {
        Self::paths_in(folder).filter_map(|path| Some(path.file_name()?.to_str()?.into())).collect()
    }

    fn can_change(&self) -> bool {
        false
    }
}
