//! Which file something came from. `formats` reads the file.

use std::path::PathBuf;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Origin {
    Disk(PathBuf),
    /// Built into the program, or in the `--content` folder that overrides the built-in files.
    Shipped(PathBuf),
}
