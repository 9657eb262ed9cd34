//! The loader: it opens files, reads single values, collects problems and enforces limits. Start at `loader.rs`.

mod cache;
mod content;
mod limits;
mod loader;
mod positions;
mod reading;
mod result;

pub use self::content::{
    BUILT_IN_FOLDERS, CONTENT_FOLDER, ContentSource, Files, MANIFEST, cannot_read, content_folder,
    manifest_text, name_in_zip, named_entry, names_in, obvious_entry, with_forward_slashes,
};
pub use self::limits::{
    COORDINATES, LONGEST_MAP_SIDE, LONGEST_MODEL_SIDE, MOST_COUNT, MOST_MODEL_CELLS, MOST_MODEL_FRAMES,
    MOST_THINGS, OFFSETS, Quota, cells_in, check_size,
};
pub use self::loader::{Loader, MOST_LISTED};
pub use self::positions::{LevelSites, RowSpans, RowsField, Sources};
pub use self::reading::{CART_PICTURE_SIZE, FRAME_DIVIDER, KnownFormat, Rows, SAVE_TILED_XML};
pub use self::result::LoadResult;
