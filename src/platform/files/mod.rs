//! Reading files. A [`FileSource`] is somewhere that files come from: a [`Folder`] on the disk, or the
//! content [`Embedded`] in the program. [`Layers`] stacks sources, and notes each [`TriedPath`].

mod embedded;
mod folder;
mod layers;
mod source;
mod tried;
mod unsaved;

pub use self::embedded::Embedded;
pub use self::folder::{Folder, absolute};
pub use self::layers::Layers;
pub use self::source::{FileSource, ReadError};
pub use self::tried::TriedPath;
pub use self::unsaved::UnsavedFiles;
