//! The loader: it opens files, reads single values, collects problems and enforces limits.

mod budget;
mod content;
mod known_formats;
mod limits;
mod loader;
mod manifest;
mod prop_cache;
mod result;
mod row_spans;
mod rows;
mod sources;
mod story_index;
mod unreadable;
mod values;
mod whole_file;
mod zipped;

pub use self::budget::Quota;
pub use self::content::{BUILT_IN_FOLDERS, ContentSource, Files, names_in, with_forward_slashes};
pub use self::known_formats::{CART_PICTURE_SIZE, KnownFormat, SAVE_TILED_XML};
pub use self::limits::{
    COORDINATES, LONGEST_MAP_SIDE, LONGEST_MODEL_SIDE, MOST_COUNT, MOST_MODEL_CELLS, MOST_MODEL_FRAMES,
    MOST_THINGS, OFFSETS, cells_in, check_size,
};
pub use self::loader::{Loader, MOST_LISTED};
pub use self::manifest::{
    CONTENT_FOLDER, MANIFEST, content_folder, manifest_text, name_in_zip, named_entry, obvious_entry,
};
pub use self::result::LoadResult;
pub use self::row_spans::{RowSpans, RowsField};
pub use self::rows::{FRAME_DIVIDER, Rows};
pub use self::sources::Sources;
pub use self::story_index::LevelSites;
pub use self::unreadable::cannot_read;
