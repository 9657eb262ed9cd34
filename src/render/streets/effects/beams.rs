//! Shafts of light in the air.

use std::ops::Range;

use glam::{Vec2, Vec3};

use crate::canvas::{Colour, Frame, at_least, at_most, dither};
use crate::render::streets::gbuffer::GBuffer;
use crate::render::streets::perspective::Perspective;
use crate::render::streets::scene::StreetScene;
use crate::world::level::Shaft;

/// From the middle line outwards: the share of the radius, squared, at which each band ends. Each is a step
/// darker than the last.
const BAND_EDGES: [f32; 3] = [0.12, 0.45, 1.0];
/// The dither carries the last band no farther than this.
const FARTHEST_OFFSET: f32 = 1.3;
/// A beam that is further off than its width allows is still drawn this wide.
const THINNEST_PIXELS: f32 = 0.8;
/// A shaft dims by a step as it spreads past each of these radii, in cells.
const DIMMING_RADII: [f32; 2] = [0.45, 1.4];
/// The air this near the eye is left clear, so that standing in a beam does not flood the screen.
const CLEAR_DEPTH_CELLS: f32 = 0.35;

pub fn draw(scene: &StreetScene, projection: &Perspective, gbuffer: &GBuffer, frame: &mut Frame) {
    for &(shaft, colour) in scene.beams {
        draw_shaft(shaft, colour, projection, gbuffer, frame);
    }
}

/// Each pixel finds where its ray passes closest to the shaft's middle line.
fn draw_shaft(
    Shaft { ends, radii }: Shaft,
    colour: Colour,
    projection: &Perspective,
    gbuffer: &GBuffer,
    frame: &mut Frame,
) {
    let (start, along) = (ends[0] - projection.eye, ends[1] - ends[0]);
    let (length_squared, widest) = (along.length_squared(), radii[0].max(radii[1]));
    let farthest = start.length().max((start + along).length());
    let reach = widest.max(farthest * THINNEST_PIXELS / projection.focal) * FARTHEST_OFFSET.sqrt();
    let middle = ends[0].lerp(ends[1], 0.5).truncate();
    for index in projection.columns_showing(middle, along.length() / 2.0 + widest) {
        let (column, across) = (&gbuffer.columns[index], projection.ray(index));
        for row in rows_near(start, along, reach, across, projection) {
            let ray: Vec3 = across.extend(projection.slopes[row]);
            let (ray_squared, together) = (ray.length_squared(), ray.dot(along));
            let skew = at_least(ray_squared * length_squared - together * together, f32::EPSILON);
            let share = ((together * ray.dot(start) - ray_squared * along.dot(start)) / skew).clamp(0.0, 1.0);
            let point = start + along * share;
            let depth = point.dot(ray) / ray_squared;
            let radius = radii[0] + (radii[1] - radii[0]) * share;
            let drawn_radius = at_least(radius, depth * THINNEST_PIXELS / projection.focal);
            let offset = point.distance_squared(ray * depth) / (drawn_radius * drawn_radius);
            let is_in_view =
                (CLEAR_DEPTH_CELLS..at_most(column.depths[row], projection.reach)).contains(&depth);
            if offset > FARTHEST_OFFSET || !is_in_view || column.texels[row].glows() {
                continue;
            }
            let noise = 1.0 + dither(index, row) * 0.45;
            if let Some(band) = BAND_EDGES.iter().position(|&edge| offset * noise < edge) {
                let dimming = DIMMING_RADII.iter().filter(|&&wide| radius * noise > wide).count();
                let pixel = &mut frame.columns[index][row];
                *pixel = pixel.or_lighter(colour.darker_by((band + dimming) as u32));
            }
        }
    }
}

/// The rows of a column whose rays may pass within `reach` of the line from `start` to `start + along`.
fn rows_near(start: Vec3, along: Vec3, reach: f32, ray: Vec2, projection: &Perspective) -> Range<usize> {
    let sideways = ray.normalize().perp();
    let (beside, drift) = (start.truncate().dot(sideways), along.truncate().dot(sideways));
    let (one, other) = ((-reach - beside) / drift, (reach - beside) / drift);
    let (first, last) = (at_least(at_most(one, other), 0.0), at_most(at_least(one, other), 1.0));
    if first > last {
        return 0..0;
    }
    let depth_and_rise = |point: Vec3| Vec2::new(point.truncate().dot(ray) / ray.length_squared(), point.z);
    let (one, other) = (depth_and_rise(start + along * first), depth_and_rise(start + along * last));
    let (low, high) = (one.min(other) - reach, one.max(other) + reach);
    if high.x < CLEAR_DEPTH_CELLS {
        return 0..0;
    }
    let scales = [projection.scale_at(at_least(low.x, CLEAR_DEPTH_CELLS)), projection.scale_at(high.x)];
    projection.rows_spanned(low.y, high.y, scales)
}
