//! The boundary with the machine: files, storage, clock, threads and terminal. Nothing else touches them.
//! Only [`machine`] differs between a desktop and a browser.

pub mod clock;
pub mod files;
pub mod framed_stdio;
pub mod growing_file;
mod machine;
pub mod output;
pub mod page;
pub mod paths;
pub mod program;
pub mod storage;
pub mod terminal;
pub mod worker;
