//! The Language Server Protocol, over [`language`](super::language): a message in, messages out.
//!
//! - [`server`] takes each message, and keeps the order that the protocol asks for;
//! - [`session`] holds the state, which [`notifications`] change and [`requests`] read;
//! - [`diagnostics`] publishes what has changed since the last time;
//! - [`capabilities`], [`positions`], [`uris`] and [`documents`] translate between the editor's terms and ours.

mod capabilities;
mod diagnostics;
mod documents;
mod notifications;
mod positions;
mod requests;
mod server;
mod session;
mod uris;

pub use self::server::{Server, Stage};
pub use self::uris::file_uri;
