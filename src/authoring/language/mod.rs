//! Answers about RON text, in byte offsets. Nothing here knows of a protocol, or starts a thread.
//!
//! Each part imports only from those above it in this list:
//!
//! - [`syntax`] reads half-typed text beside the schema, and finds the names in it;
//! - [`files`] has the open and the saved files, and how they include and lead to each other;
//! - [`symbols`] finds what a name stands for, and where else it is written;
//! - [`hover`], [`completion`], [`navigation`], [`renaming`] and [`colours`] answer at once, from those alone;
//! - [`problems`] runs the loader and `check`, as jobs for the caller to do in the background.

mod colours;
mod completion;
mod files;
mod hover;
mod navigation;
mod problems;
mod renaming;
mod symbols;
mod syntax;

pub use self::colours::{spell_colour, swatches};
pub use self::completion::{Completion, CompletionKind, complete};
pub use self::files::{Edit, File, Location, Workspace};
pub use self::hover::hover;
pub use self::navigation::{definition, references};
pub use self::problems::{Checks, Finding, Job, Outcome};
pub use self::renaming::{renamable, rename};
