//! Which file something came from. `formats` reads the file.

use std::path::{Path, PathBuf};

use crate::platform::paths::without_dots;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Origin {
    Disk(PathBuf),
    /// Built into the program, or in the `--content` folder that overrides the built-in files.
    Shipped(PathBuf),
}

impl Origin {
    pub fn path(&self) -> &Path {
        let (Self::Disk(path) | Self::Shipped(path)) = self;
        path
    }

    /// The file that `path` names when it is written in this one.
    pub fn sibling(&self, path: &Path) -> Self {
        let joined = self.path().parent().unwrap_or(Path::new("")).join(path);
        match self {
            Self::Shipped(_) if !path.has_root() => Self::Shipped(without_dots(&joined)),
            _ => Self::Disk(joined),
        }
    }
}
