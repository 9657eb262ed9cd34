//! What the reader of every kind of file needs: whole documents, single values and rows of text.

mod known_formats;
mod rows;
mod values;
mod whole_file;

pub use self::known_formats::{CART_PICTURE_SIZE, KnownFormat, SAVE_TILED_XML};
pub use self::rows::{FRAME_DIVIDER, Rows};
