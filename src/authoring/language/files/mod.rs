//! The files that answers come from. A [`Workspace`] gives each [`File`], open or saved, and a [`Project`] says
//! which of them belong together.

mod file;
mod listing;
mod project;
mod workspace;

pub use self::file::{Edit, File, Location};
pub use self::project::{Project, Unit};
pub use self::workspace::Workspace;
