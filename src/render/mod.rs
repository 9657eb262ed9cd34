//! The renderers. Each turns a piece of `world` into a frame or into samples, and changes nothing.

pub mod maps;
pub mod streets;
pub mod style;
pub mod voxels;
