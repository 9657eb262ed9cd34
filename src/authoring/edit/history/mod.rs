//! Writes each change once it is known to load, and undoes and redoes it.

mod merge;
mod stack;
mod steps;

pub use self::steps::{Direction, History, Outcome};
