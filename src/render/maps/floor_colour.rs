//! How a floor's texture looks on a map.

use glam::{UVec2, Vec2};

use crate::canvas::{Colour, MipLevel, Texture};

pub fn floor_colour(texture: &Texture, point: Vec2, pixels_per_cell: f32) -> Colour {
    let texels_per_pixel = Vec2::splat(texture.texels_per_cell() / pixels_per_cell);
    let bitmap = texture.frame(0, 0.0).at(MipLevel::covering(texels_per_pixel));
    let share = (point / texture.cells()).fract();
    bitmap.get((share * bitmap.size().as_vec2()).as_uvec2().min(bitmap.size() - UVec2::ONE)).colour()
}
