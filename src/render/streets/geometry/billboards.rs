//! Flat, see-through things: sprites, panels, fences and doors.

use glam::Vec2;

use super::detail::Detail;
use crate::canvas::{TexCoord, Texel, Texture, at_least, at_most};
use crate::render::streets::drawables::Drawable;
use crate::render::streets::gbuffer::{Column, Facing};
use crate::render::streets::perspective::{NEAREST_DEPTH, Perspective};
use crate::render::streets::scene::StreetScene;
use crate::world::map::Shape;
use crate::world::math::Side;

/// A poster laid flat on a wall is drawn this much nearer, so that the wall does not hide it.
pub const DEPTH_BIAS_CELLS: f32 = 0.004;
const JUST_UNDER_ONE: f32 = 0.999_999;

pub fn draw<'a>(
    drawable: &Drawable,
    texture: &Texture,
    scene: &StreetScene,
    projection: &Perspective,
    columns: impl Iterator<Item = (usize, &'a mut Column)>,
) {
    let (figure, pose) = (&drawable.figure, drawable.stance().pose);
    let offset = (pose.position - projection.eye).truncate();
    let (axis, facing) = orientation(drawable, offset, projection);
    let mipmaps = scene.frame(texture, drawable.view(offset, texture.views()));
    let tile = drawable.tile(texture.cells());
    let depth_bias = if matches!(figure.shape, Shape::Partition(_)) { 0.0 } else { DEPTH_BIAS_CELLS };
    // A door slides towards its own west, which is to the right from behind.
    let slid = drawable.stance().openness * figure.footprint.x * axis.dot(drawable.axis()).signum();
    let half_width = figure.footprint.x / 2.0;
    for (index, column) in columns {
        let ray = projection.ray(index);
        let towards = ray.perp_dot(axis);
        let depth = offset.perp_dot(axis) / towards;
        let along = offset.perp_dot(ray) / towards;
        let on_billboard = |along: f32| (-half_width..half_width).contains(&along);
        if !(depth > NEAREST_DEPTH && on_billboard(along) && on_billboard(along + slid)) {
            continue;
        }
        let scale = projection.scale_at(depth);
        let detail = Detail::new(scene.style, texture.size().y as f32 / tile.y, depth);
        let cells_per_pixel = Vec2::new(1.0 / towards.abs(), 1.0) / scale;
        // Rounding must not carry the last texel round to the first.
        let across = TexCoord::of_tiles((along + slid + half_width) * JUST_UNDER_ONE / tile.x);
        let [outline, colours] =
            [detail.outline(cells_per_pixel), detail.colours(cells_per_pixel)].map(|level| {
                let bitmap = mipmaps.at(level);
                bitmap.column(across.texel(bitmap.size().x))
            });
        for row in projection.rows(pose.position.z, pose.position.z + figure.height, scale) {
            if depth - depth_bias < column.depths[row] {
                let height = projection.eye.z + projection.slopes[row] * depth - pose.position.z;
                let up = TexCoord::of_tiles(
                    at_least(at_most(height, figure.height * JUST_UNDER_ONE), 0.0) / tile.y,
                );
                let texel_of =
                    |texels: &[Texel]| texels[texels.len() - 1 - up.texel(texels.len() as u32) as usize];
                let edge = texel_of(outline);
                if edge.is_opaque() {
                    let texel = Some(texel_of(colours)).filter(|texel| texel.is_opaque()).unwrap_or(edge);
                    column.draw_if_nearer(row, as_powered(texel, drawable), facing, depth - depth_bias);
                }
            }
        }
    }
}

#[inline]
fn as_powered(texel: Texel, drawable: &Drawable) -> Texel {
    match drawable.figure.shape {
        _ if drawable.powered => texel,
        Shape::Partition(_) => texel.unpowered(),
        // A sign keeps its colours, to be read by torchlight.
        _ => texel.with_glow(false),
    }
}

/// The billboard's left-to-right direction as the camera sees it, and the way that side faces.
fn orientation(drawable: &Drawable, offset: Vec2, projection: &Perspective) -> (Vec2, Facing) {
    let (axis, yaw) = (drawable.axis(), drawable.stance().pose.angle);
    match drawable.figure.shape {
        Shape::Sprite(_) => (projection.ahead.perp(), Facing::ALL_ROUND),
        _ if offset.dot(axis.perp()) < 0.0 => (axis, Facing::turned(Side::South, yaw)),
        _ => (-axis, Facing::turned(Side::North, yaw)),
    }
}
