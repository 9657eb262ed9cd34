//! The names of outputs.

use std::path::{Path, PathBuf};

use crate::platform::machine::disk;

/// `STEM.EXTENSION`, or if that is taken, the first that is free of `STEM-2.EXTENSION` and so on.
pub fn unused_path(stem: &str, extension: &str) -> PathBuf {
    let named = |stem: String| PathBuf::from(stem).with_added_extension(extension);
    let first = named(stem.into());
    let copies = (2_u64..).map(|copy| named(format!("{stem}-{copy}")));
    let mut paths = std::iter::once(first.clone()).chain(copies);
    paths.find(|path| !disk::is_taken(path)).unwrap_or(first)
}

pub fn cannot_write(path: &Path) -> String {
    format!("cannot write `{}`", path.display())
}
