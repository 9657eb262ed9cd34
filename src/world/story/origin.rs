//! Which file something came from. Reading it is `formats`' business.

use std::path::PathBuf;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Origin {
    Disk(PathBuf),
    /// Inside the program, or in the folder that is laid over its content.
    Shipped(PathBuf),
}
