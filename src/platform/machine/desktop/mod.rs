//! The operating system's disk, folders and streams.

pub mod console;
mod destination;
pub mod disk;
pub mod places;
pub mod program;
mod scratch;
mod staged_file;

pub use self::destination::Destination;
pub use self::scratch::ScratchFile;
pub use self::staged_file::{OpenFile, StagedFile};

pub fn page() -> Option<&'static dyn super::Page> {
    None
}
