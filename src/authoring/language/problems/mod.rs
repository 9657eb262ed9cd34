//! Errors and warnings, from the loader and from `check`.
//!
//! [`Checks`] says when a [`Job`] is due. A job picks the [`roots`] to load, and makes a [`report`] of each, which
//! holds [`Finding`]s and knows when it has gone stale.

mod checks;
mod finding;
mod report;
mod roots;

pub use self::checks::{Checks, Job, Outcome};
pub use self::finding::Finding;
