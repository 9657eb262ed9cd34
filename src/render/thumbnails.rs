//! Small pictures of a texture or a model, for sheets to choose from.

use glam::{IVec2, Vec2};

use super::voxels::{CubeView, OPENING_PITCH_DEGREES};
use crate::canvas::{Frame, Texture};
use crate::world::math::{Angle, cells_between};
use crate::world::player::OrbitView;
use crate::world::voxel::Voxels;

/// Draws `texture` round `centre`, enlarged by a whole number or else shrunk to fit a square of `side`.
pub fn draw_picture(texture: &Texture, frame: &mut Frame, centre: IVec2, side: i32) {
    let bitmap = texture.bitmap(0.0);
    let room = side as f32 / bitmap.size().max_element() as f32;
    let scale = if room < 1.0 { room } else { room.floor() };
    let size = (bitmap.size().as_vec2() * scale).as_ivec2();
    for at in cells_between(IVec2::ZERO, size - 1) {
        let texel = bitmap.get((at.as_vec2() / scale).as_uvec2());
        if texel.is_opaque() {
            frame.fill((centre * 2 - size) / 2 + at, IVec2::ONE, texel.colour());
        }
    }
}

/// Draws a model from its front, a little to one side.
pub fn draw_model(voxels: &Voxels, frame: &mut Frame, centre: IVec2, side: i32) {
    let view = OrbitView {
        angle: Angle::EAST.turned(30.0),
        pitch: OPENING_PITCH_DEGREES,
        zoom: 1.0,
        pan: Vec2::ZERO,
    };
    let view = CubeView::new(voxels.size(), &view, centre.as_vec2(), Vec2::splat(side as f32));
    for pixel in cells_between(centre - side / 2, centre + side / 2 - 1) {
        if let Some(hit) = view.voxel_at(voxels, pixel, |_| true) {
            frame.fill(pixel, IVec2::ONE, view.colour_of(voxels, hit));
        }
    }
}
