//! Darkens the ground right round the foot of each thing, so that it stands there whatever the light.

use glam::{IVec2, Vec2};

use crate::canvas::{Frame, floored};
use crate::render::streets::drawables::{Drawable, Role};
use crate::render::streets::gbuffer::GBuffer;
use crate::render::streets::perspective::{Area, Perspective};
use crate::render::streets::scene::StreetScene;
use crate::world::map::Shape;
use crate::world::math::{cells_between, crossing, in_frame_of};
use crate::world::voxel::Columns;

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
        let base = drawable.stance().pose.position;
        if base.z >= eye.z || (base - eye).truncate().dot(projection.ahead) > FARTHEST_CELLS {
            continue;
        }
        match &drawable.figure.shape {
            Shape::Sprite(_) => {
                let (middle, radius) =
                    (drawable.figure.footprint / 2.0, drawable.figure.footprint.x * SPRITE_SHARE);
                let area = Area { low: middle - radius, high: middle + radius };
                darken(drawable, area, projection, gbuffer, frame, |place| {
                    place.distance_squared(middle) < radius * radius
                });
            }
            Shape::Model(prop) => {
                let columns = prop.at_least(1.0);
                let foot = Foot { columns, voxels_per_cell: columns.size.z as f32 / drawable.figure.height };
                if let Some(area) = *drawable.foot.get_or_init(|| foot.area()) {
                    darken(drawable, area, projection, gbuffer, frame, |place| foot.is_near(place));
                }
            }
            Shape::Panel(_) | Shape::Partition(_) => {}
        }
    }
}

/// `area` bounds the places that `is_shadowed` accepts. Both are measured in the thing's footprint.
fn darken(
    drawable: &Drawable,
    area: Area,
    projection: &Perspective,
    gbuffer: &GBuffer,
    frame: &mut Frame,
    is_shadowed: impl Fn(Vec2) -> bool,
) {
    let (base, origin) =
        (drawable.stance().pose.position, drawable.place_in_footprint(projection.eye.truncate()));
    let rise = base.z - projection.eye.z;
    for index in projection.columns_showing(base.truncate(), drawable.radius + 2.0 * SPREAD_CELLS) {
        let (ray, column) = (in_frame_of(drawable.axis(), projection.ray(index)), &gbuffer.columns[index]);
        let Some(depths) = crossing(area.high - area.low, origin - area.low, ray) else { continue };
        let scales = [projection.scale_at(depths.start), projection.scale_at(depths.end)];
        for row in projection.rows_spanned(rise - STANDING_CELLS, rise + STANDING_CELLS, scales) {
            let depth = column.depths[row];
            if column.facings[row].is_ground()
                && (projection.slopes[row] * depth - rise).abs() < STANDING_CELLS
                && !column.texels[row].glows()
                && is_shadowed(origin + ray * depth)
            {
                let pixel = &mut frame.columns[index][row];
                *pixel = pixel.darker();
            }
        }
    }
}

/// The low parts of a model.
struct Foot<'a> {
    columns: &'a Columns,
    voxels_per_cell: f32,
}

impl Foot<'_> {
    #[inline]
    fn includes(&self, column: IVec2) -> bool {
        let lowest = self.columns.runs(column).and_then(<[_]>::first);
        lowest.is_some_and(|run| run.bottom < LOW_CELLS * self.voxels_per_cell)
    }

    #[inline]
    fn is_near(&self, place: Vec2) -> bool {
        [Vec2::ZERO, Vec2::ONE, Vec2::NEG_ONE, Vec2::ONE.perp(), -Vec2::ONE.perp()].into_iter().any(
            |corner| {
                let voxel = (place + corner * SPREAD_CELLS) * self.voxels_per_cell;
                self.includes(floored(voxel))
            },
        )
    }

    fn area(&self) -> Option<Area> {
        let columns = cells_between(IVec2::ZERO, self.columns.size.truncate() - 1);
        let corners = columns.filter(|&column| self.includes(column)).map(|column| (column, column + 1));
        let (low, high) = corners.reduce(|(low, high), (first, last)| (low.min(first), high.max(last)))?;
        Some(Area {
            low: low.as_vec2() / self.voxels_per_cell - SPREAD_CELLS,
            high: high.as_vec2() / self.voxels_per_cell + SPREAD_CELLS,
        })
    }
}
