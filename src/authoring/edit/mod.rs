//! Changes to levels, models and pictures, as the smallest edits of their text.
//!
//! A [`Project`] is a file as it is on the disk now, with those that it includes. Its methods make edits in
//! memory, and the [`History`] checks, writes and undoes them. Nothing here keeps a model of a level.
//!
//! - `history`: writes a change, and undoes it around an outside edit;
//! - `level`, `pixels`, `voxels`: the edits;
//! - `copies`: makes what is built in the author's own;
//! - `project`: finds the file that a name is defined in;
//! - `text`: edits of RON that keep its layout and its encoding.

mod copies;
mod history;
mod level;
mod pixels;
mod project;
mod refusal;
#[cfg(test)]
mod tests;
mod text;
mod voxels;

pub use self::copies::copy_built_in_file;
pub use self::history::{Direction, History, Outcome};
pub use self::level::{Brush, Clipping, Dial, DialValue, Placing, Slab, Surface};
pub use self::pixels::{PictureName, PixelRows};
pub use self::project::Project;
pub use self::refusal::{BuiltIn, Edited, Refusal};
