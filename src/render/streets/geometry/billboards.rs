//! Flat, see-through things: sprites, panels, fences and doors.

use std::ops::Range;

use glam::Vec2;

use crate::canvas::{TEXELS_PER_CELL, Texel, Texture};
use crate::render::streets::drawables::Drawable;
use crate::render::streets::gbuffer::{Facing, GBuffer};
use crate::render::streets::perspective::{NEAREST_DEPTH, Perspective};
use crate::render::streets::scene::StreetScene;
use crate::world::map::Shape;
use crate::world::math::{Angle, Side};

/// A poster laid flat on a wall is drawn this much nearer, so that the wall does not hide it.
const DEPTH_BIAS_CELLS: f32 = 0.004;
const JUST_UNDER_ONE: f32 = 0.999_999;

pub fn draw(
    drawable: &Drawable,
    texture: &Texture,
    scene: &StreetScene,
    projection: &Perspective,
    columns: Range<usize>,
    gbuffer: &mut GBuffer,
) {
    let Drawable { figure, pose, .. } = drawable;
    let offset = (pose.position - projection.eye).truncate();
    let (axis, facing) = orientation(drawable, offset, projection);
    let mipmaps = scene.frame(texture, view_of(drawable, offset, texture.views()));
    let own_size = texture.size().as_vec2() / TEXELS_PER_CELL;
    let (tile, depth_bias) = match figure.shape {
        Shape::Partition(_) => (own_size, 0.0),
        _ => (Vec2::new(figure.footprint.x, figure.height), DEPTH_BIAS_CELLS),
    };
    // A door slides towards its own west, which is to the right from behind.
    let slid = drawable.openness * figure.footprint.x * axis.dot(pose.angle.direction()).signum();
    let half_width = figure.footprint.x / 2.0;
    for index in columns {
        let ray = projection.ray(index);
        let towards = ray.perp_dot(axis);
        let depth = offset.perp_dot(axis) / towards;
        let along = offset.perp_dot(ray) / towards;
        let on_billboard = |along: f32| (-half_width..half_width).contains(&along);
        if !(depth > NEAREST_DEPTH && on_billboard(along) && on_billboard(along + slid)) {
            continue;
        }
        let scale = projection.scale_at(depth);
        let mip_level = scene.mip_level(|| Vec2::new(1.0 / towards.abs(), 1.0) / scale * own_size / tile);
        let bitmap = mip_level.of(mipmaps);
        // Rounding must not carry the last texel round to the first.
        let across = (along + slid + half_width) * JUST_UNDER_ONE / tile.x;
        let texels = bitmap.column((across * bitmap.size().x as f32) as u32 % bitmap.size().x);
        let texels_per_cell = texels.len() as f32 / tile.y;
        let column = &mut gbuffer.columns[index];
        for row in projection.rows(pose.position.z, pose.position.z + figure.height, scale) {
            if depth - depth_bias < column.depths[row] {
                let height = projection.eye.z + projection.slopes[row] * depth - pose.position.z;
                let up =
                    (height.min(figure.height * JUST_UNDER_ONE) * texels_per_cell) as u32 % bitmap.size().y;
                let texel = texels[texels.len() - 1 - up as usize];
                if texel.is_opaque() {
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
    let (axis, yaw) = (drawable.pose.angle.direction(), drawable.pose.angle);
    match drawable.figure.shape {
        Shape::Sprite(_) => (projection.ahead.perp(), Facing::ALL_ROUND),
        _ if offset.dot(axis.perp()) < 0.0 => (axis, Facing::turned(Side::South, yaw)),
        _ => (-axis, Facing::turned(Side::North, yaw)),
    }
}

/// Which of a sprite's views shows from the camera, counting anticlockwise from its front.
fn view_of(drawable: &Drawable, offset: Vec2, views: u32) -> u32 {
    if views == 1 {
        return 0;
    }
    // Looking north at something of yaw 0, one sees its front.
    let round = Angle::of(offset).turned(-90.0 - drawable.pose.angle.degrees());
    (round.degrees() / 360.0 * views as f32 + 0.5) as u32 % views
}
