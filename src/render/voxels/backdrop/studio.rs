//! The backdrop of a model that has no sea: a room, and a pool of light with its shadow in it.

use glam::IVec2;

use crate::canvas::{Frame, SIZE, dither, floored, gradient};
use crate::render::voxels::depth_buffer::DepthBuffer;
use crate::render::voxels::framing::Framing;
use crate::render::voxels::orthographic::Orthographic;
use crate::render::voxels::studio_colours::{StudioColours, look_alike};
use crate::render::voxels::sunlight::Sunlight;
use crate::world::math::{Side, cells_between};

const POOL_RADII: f32 = 2.1;

pub fn draw(
    colours: StudioColours,
    framing: Framing,
    projection: &Orthographic,
    sunlight: &Sunlight,
    frame: &mut Frame,
) {
    for row in 0..SIZE {
        let (first, step) = projection.ground_along(row, framing.floor);
        for (column, pixels) in frame.columns.iter_mut().enumerate() {
            let place = first + step * column as f32;
            let out = place.distance(framing.middle) / (framing.radius * POOL_RADII);
            pixels[row] = if out + dither(column, row) * 0.1 < 1.0 {
                let is_shaded = !sunlight.reaches(floored(place).extend(framing.floor));
                gradient(&colours.floor, out, column, row).darker_by(u32::from(is_shaded))
            } else {
                gradient(&colours.wall, row as f32 / SIZE as f32, column, row)
            };
        }
    }
}

/// Draws a line round the model wherever it looks like the room beside it, as a dark hat does on a pale figure.
pub fn draw_rim(colours: StudioColours, depths: &DepthBuffer, frame: &mut Frame) {
    for at in
        cells_between(IVec2::ZERO, IVec2::splat(SIZE as i32 - 1)).filter(|&at| depths.colour_at(at).is_none())
    {
        let pixel = &mut frame.columns[at.x as usize][at.y as usize];
        let mut beside = Side::ALL.into_iter().filter_map(|side| depths.colour_at(at + side.outwards()));
        if beside.any(|colour| look_alike(colour, *pixel)) {
            *pixel = if *pixel == colours.rim { pixel.darker() } else { colours.rim };
        }
    }
}
