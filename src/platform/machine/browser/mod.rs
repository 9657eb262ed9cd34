//! A web page's disk and streams, which are all functions of its [`host`] object.

pub mod console;
pub mod disk;
mod host;
pub mod places;
pub mod program;
mod scratch;
mod staged_file;
mod web_page;

pub use self::scratch::ScratchFile;
pub use self::staged_file::{Destination, OpenFile, StagedFile};
pub use self::web_page::page;
