//! The torch's beam, and the shadows that it casts.
//!
//! The torch is level with the eye, in the right hand. So a pixel can be shadowed only by one to its right
//! in the same row, and one sweep from right to left finds every shadow.

use std::ops::Range;

use glam::{Vec2, Vec4};

use super::lamplight::Lamplight;
use crate::canvas::{Frame, SIZE, at_least, fast_floor, four, lanes, light_tint};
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
    /// In pixels.
    radius: f32,
    /// For each row, 1 less the square of its distance from the middle, in radii.
    clearances: [Vec4; SIZE / 4],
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
            radius,
            clearances: std::array::from_fn(|group| {
                lanes(|lane| 1.0 - (((group * 4 + lane) as f32 - BEAM_MIDDLE.y) / radius).powi(2))
            }),
            fading_per_cell: 1.0 / torch.reach,
            parallax: projection.focal * HAND_OFFSET_CELLS,
            shadow_edges: [Vec4::INFINITY; SIZE / 4],
        }
    }

    /// Lights a column. Columns must come from right to left.
    #[inline]
    pub fn add_to(&mut self, light: &mut Lamplight, column: usize, depths: &[f32; SIZE]) {
        let across = (column as f32 - BEAM_MIDDLE.x) / self.radius;
        if across <= -1.0 {
            return;
        }
        let lit_groups = groups_within(self.radius * at_least(1.0 - across * across, 0.0).sqrt());
        // A row that the beam has not come to yet may hold what will shadow it.
        let groups = if across > 0.0 { groups_within(self.radius) } else { lit_groups.clone() };
        for group in groups {
            let (depths, edge) = (four(depths, group), &mut self.shadow_edges[group]);
            let from_torch = column as f32 - self.parallax / depths;
            let is_lit = from_torch.cmplt(*edge + NARROWEST_SHADOW_PIXELS);
            *edge = edge.min(from_torch);
            if !lit_groups.contains(&group) {
                continue;
            }
            let inside = ((self.clearances[group] - across * across) * 1.3).max(Vec4::ZERO).min(Vec4::ONE);
            let reaching =
                (1.0 - depths * self.fading_per_cell).max(Vec4::ZERO).min(Vec4::splat(BRIGHTEST_BEAM));
            let brightness = Vec4::select(is_lit, inside * reaching, Vec4::ZERO);
            for (channel, tint) in light.iter_mut().zip(self.tint) {
                channel.as_chunks_mut().0[group] = (four(channel, group) + brightness * tint).to_array();
            }
        }
    }
}

/// The groups of four rows that come within so many pixels of the beam's middle.
#[inline]
fn groups_within(pixels: f32) -> Range<usize> {
    let rows = Frame::clip(fast_floor(BEAM_MIDDLE.y - pixels)..fast_floor(BEAM_MIDDLE.y + pixels) + 1);
    rows.start / 4..rows.end.div_ceil(4).min(SIZE / 4)
}
