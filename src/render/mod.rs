//! The renderers. Each turns a piece of `world` into a frame or into samples, and changes nothing.

pub mod chart;
pub mod plan;
pub mod sound;
pub mod streets;
pub mod voxels;

/// How much is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    #[default]
    Full,
    /// Surfaces in their own colours on black: no light, fog, weather, backdrop or shading.
    Plain,
    /// A model with its light and shade, on black.
    Cutout,
}
