//! Darkens the ground right round the foot of each thing, so that it stands there whatever the light.

use glam::Vec2;

use crate::canvas::Frame;
use crate::render::streets::drawables::{Drawable, Role};
use crate::render::streets::gbuffer::GBuffer;
use crate::render::streets::perspective::{Area, Perspective};
use crate::render::streets::scene::StreetScene;
use crate::world::map::Shape;

/// Farther away, a shadow would be a row of pixels that comes and goes.
const FARTHEST_CELLS: f32 = 8.0;
/// Ground that is within this height of a thing's base is what it stands on.
const STANDING_CELLS: f32 = 0.05;
/// The parts of a model that are lower than this darken the ground under them, and this far around.
const LOW_CELLS: f32 = 0.25;
const SPREAD_CELLS: f32 = 0.05;
/// The radius of a sprite's shadow, as a share of its width.
const SPRITE_SHARE: f32 = 0.42;

pub fn draw(scene: &StreetScene, projection: &Perspective, seen: Area, gbuffer: &GBuffer, frame: &mut Frame) {
    let eye = projection.eye;
    let (low, high) =
        (seen.low.max(eye.truncate() - FARTHEST_CELLS), seen.high.min(eye.truncate() + FARTHEST_CELLS));
    for drawable in scene.drawables.within(low, high).filter(|drawable| drawable.role == Role::ShadowCaster) {
        let (base, radius) = (drawable.stance.pose.position, drawable.figure.radius() + 2.0 * SPREAD_CELLS);
        let depth = (base - eye).truncate().dot(projection.ahead);
        if base.z >= eye.z
            || depth > FARTHEST_CELLS
            || matches!(drawable.figure.shape, Shape::Panel(_) | Shape::Partition(_))
        {
            continue;
        }
        let row_at = |depth: f32| projection.row_below(base.z - eye.z, projection.scale_at(depth));
        for index in projection.columns_showing(base.truncate(), radius) {
            let (ray, column) = (projection.ray(index), &gbuffer.columns[index]);
            for row in row_at(depth + radius)..row_at(depth - radius) {
                let point = projection.point(ray, row, column.depths[row]);
                if column.facings[row].is_ground()
                    && (point.z - base.z).abs() < STANDING_CELLS
                    && !column.texels[row].glows()
                    && is_at_foot_of(drawable, point.truncate())
                {
                    let pixel = &mut frame.columns[index][row];
                    *pixel = pixel.darker();
                }
            }
        }
    }
}

fn is_at_foot_of(drawable: &Drawable, place: Vec2) -> bool {
    let (figure, base) = (&drawable.figure, drawable.stance.pose.position);
    if matches!(figure.shape, Shape::Sprite(_)) {
        return place.distance(base.truncate()) < figure.footprint.x * SPRITE_SHARE;
    }
    [Vec2::ZERO, Vec2::ONE, Vec2::NEG_ONE, Vec2::ONE.perp(), -Vec2::ONE.perp()]
        .into_iter()
        .filter_map(|corner| drawable.heights_at(place + corner * SPREAD_CELLS))
        .any(|heights| heights.start < base.z + LOW_CELLS)
}
