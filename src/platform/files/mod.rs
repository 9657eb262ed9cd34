//! Reading files. A [`FileSource`] is somewhere that files come from: a [`Folder`] on the disk, or the
//! content [`Embedded`] in the program. [`Layers`] stacks sources, and notes each [`TriedPath`].
//! [`WithZips`] lets a path pass through a zip, which is an [`Archive`].

mod archive;
mod embedded;
mod folder;
mod layers;
mod lone_file;
mod source;
mod tried;
mod unsaved;
mod zips;

pub use self::archive::Archive;
pub use self::embedded::Embedded;
pub use self::folder::{Folder, absolute};
pub use self::layers::Layers;
pub use self::lone_file::LoneFile;
pub use self::source::{FileSource, ReadError};
pub use self::tried::TriedPath;
pub use self::unsaved::UnsavedFiles;
pub use self::zips::{WithZips, ZipPath, has_zip_ending};
