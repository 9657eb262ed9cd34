//! The texts that a load has opened, and where in them things are written, for messages to point at.

mod row_spans;
mod sources;
mod story_index;

pub use self::row_spans::{RowSpans, RowsField};
pub use self::sources::Sources;
pub use self::story_index::{LevelSites, StoryIndex};
