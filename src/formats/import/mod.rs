//! Readers for other programs' files. Carts and PNG slices come in through `convert` alone, by way of
//! [`ForeignFormat`]. The loader also calls the `.vox`, Tiled and PNG readers, since a level can name those files.

mod converted;
mod foreign;
mod nearest;
mod pico8;
mod png;
mod slices;
mod start;
mod tiled;
mod vox;

pub use self::converted::Converted;
pub use self::foreign::{ForeignFormat, ImportAs, Imported};
pub use self::pico8::{CartLevel, CartOptions, MapRows};
pub use self::png::{LONGEST_PICTURE_SIDE, PixelColours, load_png};
pub use self::tiled::{TiledLevel, TiledLevelAsRon, read_tiled_map};
pub use self::vox::{PALETTE_ENTRIES, read_vox};
