//! Reads text that may be half typed: [`tokens`], then the [`parser`]'s [`outline`], then its [`mentions`] of
//! names and the cells of its [`maps`].
//!
//! `authoring::tree` serves for valid text. Its parser lets an open quote run on to the next, and drops the
//! token after a missing comma. This one has the schema, and so knows where an unclosed bracket must end.

mod maps;
mod mentions;
mod outline;
mod parser;
mod tokens;

pub use self::maps::MapCell;
pub use self::mentions::{Mention, Namespace, Usage};
pub use self::outline::{Node, Outline, Role};
pub use self::tokens::{Token, TokenKind, escape};
