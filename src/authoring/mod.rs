//! Text in, text out: what the in-game editor and the language server do to an author's files.
//!
//! - [`tree`] finds each value in RON text, and [`typed`] says what the schema expects there;
//! - [`edit`] turns a change to a level, a model or a picture into the smallest edit of its text;
//! - [`language`] has diagnostics, completion, hover and references, and knows nothing of the protocol;
//! - [`lsp`] gives those answers in the Language Server Protocol, and knows nothing of the transport.

pub mod edit;
pub mod language;
pub mod lsp;
mod tree;
mod typed;
