//! The renderers. Each draws a part of `world`, and changes nothing in it.
//!
//! - `streets`: the first-person raycaster.
//! - `voxels`: the turntable's view of one model.
//! - `maps`: a level from above.
//! - `style`: whether light and effects are drawn.

pub mod maps;
pub mod streets;
pub mod style;
pub mod thumbnails;
pub mod voxels;
