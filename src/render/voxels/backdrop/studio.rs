//! The backdrop of a model that has no sea: a dim room, and a pool of light with its shadow in it.

use crate::canvas::{Colour, Frame, SIZE, dither, gradient};
use crate::render::voxels::orthographic::{Framing, Orthographic, floored};
use crate::render::voxels::sunlight::Sunlight;

const WALL: [Colour; 4] = Colour::table(b"hh11");
/// From the middle of the pool outwards.
const FLOOR: [Colour; 5] = Colour::table(b"tttii");
const POOL_RADII: f32 = 2.1;

pub fn draw(framing: Framing, projection: &Orthographic, sunlight: &Sunlight, frame: &mut Frame) {
    let middle = framing.size.truncate().as_vec2() / 2.0;
    for row in 0..SIZE {
        let (first, step) = projection.ground_along(row);
        for (column, pixels) in frame.columns.iter_mut().enumerate() {
            let place = first + step * column as f32;
            let out = place.distance(middle) / (framing.radius * POOL_RADII);
            pixels[row] = if out + dither(column, row) * 0.1 < 1.0 {
                let is_shaded = !sunlight.reaches(floored(place).extend(0));
                gradient(&FLOOR, out, column, row).darker_by(u32::from(is_shaded))
            } else {
                gradient(&WALL, row as f32 / SIZE as f32, column, row)
            };
        }
    }
}
