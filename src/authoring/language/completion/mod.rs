//! What can be typed at the cursor: [`keywords`] from the schema, [`names`] from the files, and [`paths`].

mod item;
mod keywords;
mod names;
mod paths;
mod position;

pub use self::item::{Completion, CompletionKind};
pub use self::position::complete;
