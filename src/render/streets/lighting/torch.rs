//! The torch's beam, and the shadows that it casts.
//!
//! The torch is level with the eye, in the right hand. So a pixel can be shadowed only by one to its right
//! in the same row, and one sweep from right to left finds every shadow.

use std::ops::Range;

use glam::{Vec2, Vec4};

use crate::canvas::{Frame, SIZE, light_tint};
use crate::render::streets::perspective::Perspective;
use crate::world::level::Torch;

/// The tangent of the angle between the middle of the beam and its edge.
const BEAM_SPREAD: f32 = 0.62;
const BRIGHTEST_BEAM: f32 = 0.85;
/// The torch points a little down, at the way ahead.
const BEAM_MIDDLE: Vec2 = Vec2::new(65.0, 72.0);
const HAND_OFFSET_CELLS: f32 = 0.16;
/// A narrower shadow is left out, or each voxel's edge would flicker with one.
const NARROWEST_SHADOW_PIXELS: f32 = 0.5;

pub struct Beam {
    tint: [f32; 3],
    radii_per_pixel: f32,
    /// The first rows of the groups of four that the beam touches.
    rows: Range<usize>,
    fading_per_cell: f32,
    /// How many pixels to the left the torch sees something that is one cell away.
    parallax: f32,
    /// For each row, the leftmost column so far, as the torch sees it. Whatever is right of that is hidden.
    shadow_edges: [Vec4; SIZE / 4],
}

impl Beam {
    pub fn new(torch: &Torch, projection: &Perspective) -> Self {
        let radius = projection.focal * BEAM_SPREAD;
        Self {
            tint: light_tint(torch.colour).to_array(),
            radii_per_pixel: 1.0 / radius,
            rows: Frame::clip((BEAM_MIDDLE.y - radius) as i32 - 3..(BEAM_MIDDLE.y + radius) as i32 + 1),
            fading_per_cell: 1.0 / torch.reach,
            parallax: projection.focal * HAND_OFFSET_CELLS,
            shadow_edges: [Vec4::INFINITY; SIZE / 4],
        }
    }

    /// Lights four pixels of a column, from `row` down. Columns must come from right to left.
    #[inline]
    pub fn add_to(&mut self, light: &mut [Vec4; 3], column: usize, row: usize, depths: Vec4) {
        if !self.rows.contains(&row) {
            return;
        }
        let (from_torch, edge) = (column as f32 - self.parallax / depths, &mut self.shadow_edges[row / 4]);
        let is_lit = from_torch.cmplt(*edge + NARROWEST_SHADOW_PIXELS);
        *edge = edge.min(from_torch);

        let across = (column as f32 - BEAM_MIDDLE.x) * self.radii_per_pixel;
        let down = (Vec4::new(0.0, 1.0, 2.0, 3.0) + (row as f32 - BEAM_MIDDLE.y)) * self.radii_per_pixel;
        let inside = ((1.0 - across * across - down * down) * 1.3).max(Vec4::ZERO).min(Vec4::ONE);
        let reaching = (1.0 - depths * self.fading_per_cell).max(Vec4::ZERO).min(Vec4::splat(BRIGHTEST_BEAM));
        let brightness = Vec4::select(is_lit, inside * reaching, Vec4::ZERO);
        for (channel, tint) in light.iter_mut().zip(self.tint) {
            *channel += brightness * tint;
        }
    }
}
