//! Writing files. Each is written whole or not at all, and never over a file that was read to make it.
//! A command with several outputs prepares them all in one [`Outputs`], and then commits them.

mod names;
mod outputs;
mod rewrite;
mod unpack;

pub use self::names::{cannot_write, unused_path};
pub use self::outputs::{Outputs, Replace, check_writable, write_file};
pub use self::rewrite::{Rewrite, rewrite_files};
pub use self::unpack::unpack;
pub use super::machine::ScratchFile;
pub use super::machine::disk::is_taken;
