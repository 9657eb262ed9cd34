//! The boundary with the machine: files, storage, clock, threads and terminal. Nothing else touches them.

pub mod clock;
pub mod files;
pub mod framed_stdio;
pub mod growing_file;
pub mod output;
pub mod storage;
pub mod terminal;
pub mod worker;
