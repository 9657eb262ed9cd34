//! Other programs' files, as `convert` reads them. `vox` is apart, since a level can name one directly.

mod cart;
mod cart_level;
mod converted;
mod foreign;
mod png;
mod slices;
mod vox;

pub use self::cart_level::CartLevel;
pub use self::converted::Converted;
pub use self::foreign::{ForeignFormat, Imported, Reading};
pub use self::png::{LONGEST_PICTURE_SIDE, is_opaque, open_png, read_pixels};
pub use self::vox::{PALETTE_ENTRIES, read_vox};
