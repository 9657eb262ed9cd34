//! What the game stores for the player: `Save(...)` and `Journal(...)`, read and written.

mod actions;
mod file;
mod journal;

pub use self::file::{read, save_as_ron};
pub use self::journal::{journal_as_ron, read_journal};
