//! The parts of a level that tell its story. Each flag and link is noted in the `StoryIndex`.

pub mod actions;
pub mod conditions;
pub mod counters;
mod reader;

pub use self::reader::read;
