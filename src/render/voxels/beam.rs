//! The beam that sweeps from a model's beacon at night.

use glam::{IVec2, IVec3};

use super::depth_buffer::DepthBuffer;
use super::hour_colours::colours_at;
use super::orthographic::Orthographic;
use super::scene::VoxelScene;
use crate::canvas::{Colour, Frame, SIZE, dither};
use crate::world::island::{Hour, Period};
use crate::world::math::{Angle, cells_between};

const DEGREES_PER_SECOND: f32 = 55.0;
const LENGTH_RADII: f32 = 1.9;
/// The beam's radius, as a share of the way out along it.
const SPREAD: f32 = 0.085;
const SLICES: u32 = 48;
const COLOURS: [Colour; 3] = Colour::table(b"7n6");

pub fn draw(
    beacon: IVec3,
    scene: &VoxelScene,
    hour: Period<Hour>,
    projection: &Orthographic,
    depths: &DepthBuffer,
    frame: &mut Frame,
) {
    if hour.now != Hour::Night && hour.for_threshold(0.0) != Hour::Night {
        return;
    }
    let way = Angle::EAST.turned(scene.seconds * DEGREES_PER_SECOND).direction().extend(0.0);
    // The far end first, so that the brighter slices lie over it.
    for slice in (1..=SLICES).rev() {
        let share = slice as f32 / SLICES as f32;
        let out = share * LENGTH_RADII * scene.framing.radius;
        let point = beacon.as_vec3() + way * out;
        let (centre, rank) = (projection.pixel(point), projection.rank(point.round().as_ivec3()));
        let radius = (0.5 + out * SPREAD) * projection.unit;
        let corner =
            |offset: f32| (centre + offset).as_ivec2().clamp(IVec2::ZERO, IVec2::splat(SIZE as i32 - 1));
        for at in cells_between(corner(-radius), corner(radius)) {
            let (column, row) = (at.x as usize, at.y as usize);
            // The dither fades the beam out towards its far end.
            let is_lit = dither(column, row) + 0.5 < 0.8 * (1.0 - share) * (1.0 - share) + 0.04;
            if is_lit
                && !depths.hides(column, row, rank)
                && (at.as_vec2() + 0.5).distance(centre) < radius
                && colours_at(hour, column, row).has_stars
            {
                frame.columns[column][row] = COLOURS[((share * 5.0) as usize).min(COLOURS.len() - 1)];
            }
        }
    }
}
