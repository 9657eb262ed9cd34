//! The loader: it opens files, reads single values, collects problems and enforces limits.

mod budget;
mod files;
mod header;
mod limits;
mod loader;
mod result;
mod rows;
mod story_index;
mod values;

pub use self::budget::Quota;
pub use self::files::{BUILT_IN_FOLDERS, ContentSource, names_in, shipped_files};
pub use self::limits::{
    COORDINATES, LONGEST_MAP_SIDE, LONGEST_MODEL_SIDE, MOST_MODEL_CELLS, MOST_MODEL_FRAMES, cells_in,
    check_size,
};
pub use self::loader::{Loader, MOST_LISTED};
pub use self::result::LoadResult;
pub use self::rows::{RowSpans, Rows, RowsField};
pub use self::story_index::LevelSites;
pub use self::values::written_letters;
