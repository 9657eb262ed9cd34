//! How fine the texels and voxels that are drawn may be.
//!
//! Detail of about a pixel comes and goes as the camera moves. Near the eye that is the price of a sharp
//! picture. With distance it gives way to larger shapes, which hold still.

use glam::Vec2;

use crate::canvas::{MipLevel, TEXELS_PER_CELL, at_least, at_most};
use crate::render::style::Style;

/// The depths in cells between which detail grows coarser.
const SHARP_CELLS: f32 = 6.0;
const CALM_CELLS: f32 = 14.0;
/// The smallest texel on screen, in pixels. Near the eye it is small enough for lettering to be read.
const NEAR_PIXELS: f32 = 0.625;
const FAR_COLOUR_PIXELS: f32 = 1.5;
/// An outline stays finer than the colours in it, or a far clock would be a square and a wheel lose its spokes.
const FAR_OUTLINE_PIXELS: f32 = 0.7;
/// No voxel of this size can fall between two pixels.
const FAR_VOXEL_PIXELS: f32 = 1.0;

#[derive(Clone, Copy)]
pub struct Detail {
    /// Zero in a style that is never filtered.
    texels_per_cell: f32,
    /// From 0, sharp, to 1.
    farness: f32,
}

impl Detail {
    #[inline]
    pub fn new(style: Style, texels_per_cell: f32, depth: f32) -> Self {
        // A thing with large texels, as a landmark has, counts as nearer.
        let depth = depth * at_most(texels_per_cell / TEXELS_PER_CELL, 1.0);
        Self {
            texels_per_cell: if style == Style::Full { texels_per_cell } else { 0.0 },
            farness: at_most(at_least((depth - SHARP_CELLS) / (CALM_CELLS - SHARP_CELLS), 0.0), 1.0),
        }
    }

    /// The mipmap for colours, where a pixel covers so many cells across and down.
    #[inline]
    pub fn colours(self, cells_per_pixel: Vec2) -> MipLevel {
        MipLevel::covering(cells_per_pixel * 2.0 * self.finest(FAR_COLOUR_PIXELS))
    }

    /// The mipmap that says which pixels are see-through.
    #[inline]
    pub fn outline(self, cells_per_pixel: Vec2) -> MipLevel {
        MipLevel::covering(cells_per_pixel * 2.0 * self.finest(FAR_OUTLINE_PIXELS))
    }

    /// How many of a model's voxels to merge along each axis, at least.
    pub fn coarseness(self, cells_per_pixel: f32) -> f32 {
        cells_per_pixel * self.finest(FAR_VOXEL_PIXELS)
    }

    /// The smallest detail in texels, for each cell that a pixel covers.
    #[inline]
    fn finest(self, far_pixels: f32) -> f32 {
        self.texels_per_cell * (NEAR_PIXELS + self.farness * (far_pixels - NEAR_PIXELS))
    }
}
