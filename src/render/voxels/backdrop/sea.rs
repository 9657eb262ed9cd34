//! The sea round an island: shallows, foam, waves that run in, and the path of the sun.

use glam::{IVec2, Vec2};

use super::sky::{SUN_COLUMN, sun_height};
use crate::canvas::{Frame, SIZE, dither, floored};
use crate::render::voxels::depth_buffer::DepthBuffer;
use crate::render::voxels::hour_colours::colours_at;
use crate::render::voxels::orthographic::Orthographic;
use crate::render::voxels::scene::VoxelScene;
use crate::render::voxels::sunlight::Sunlight;
use crate::world::island::{Hour, Period};
use crate::world::math::{Array2, cells_between, white_noise};
use crate::world::voxel::Sea;

const WAVE_SECONDS: f32 = 4.5;
const WAVE_START_VOXELS: f32 = 5.6;
/// Rows below the horizon that mirror the sky.
const FAR_SEA_ROWS: f32 = 5.0;
/// Ripples lie on a jittered lattice with this many points each way from the middle, out to three radii.
const RIPPLES: i32 = 8;
const GLITTER_ROWS: i32 = 34;

#[derive(Clone, Copy, PartialEq)]
enum Water {
    Deep,
    Shallow,
    Foam,
}

pub fn draw(
    sea: Sea,
    scene: &VoxelScene,
    hour: Period<Hour>,
    projection: &Orthographic,
    sunlight: &Sunlight,
    depths: &DepthBuffer,
    frame: &mut Frame,
) {
    let horizon = projection.horizon(scene.framing);
    let wave_front = WAVE_START_VOXELS * (1.0 - (scene.seconds / WAVE_SECONDS + 0.35).fract());
    let foam_reach = 1.0 + 0.45 * (wave_front / WAVE_START_VOXELS);
    for row in Frame::clip(horizon..SIZE as i32) {
        let (first, step) = projection.ground_along(row, scene.framing.floor);
        // The dither repeats every four columns. For each, the colours of each kind of water, lit and in shadow.
        let seams = [0, 1, 2, 3].map(|column| dither(column, row));
        let shades = [0, 1, 2, 3].map(|column| {
            let colours = colours_at(hour, column, row);
            let is_far = ((row as i32 - horizon) as f32) < FAR_SEA_ROWS * (0.6 + seams[column]);
            let deep = if is_far { [colours.far_sea; 3] } else { colours.shades(sea.deep) };
            [deep, colours.shades(sea.shallow), colours.shades(sea.foam)]
        });
        for column in (0..SIZE).filter(|&column| depths.is_empty_at(column, row)) {
            let (place, seam) = (first + step * column as i32 as f32, seams[column % 4]);
            let voxel = floored(place);
            let water = match offshore(scene.offshore, place) {
                Some(distance) if distance < foam_reach => Water::Foam,
                Some(distance) if (distance - wave_front).abs() < 0.22 && white_noise(voxel / 3, 1) < 0.7 => {
                    if distance < Sea::SHALLOWS {
                        Water::Foam
                    } else {
                        Water::Shallow
                    }
                }
                Some(distance) if distance + seam * 0.7 < Sea::SHALLOWS => Water::Shallow,
                _ => Water::Deep,
            };
            let is_shadowed = !sunlight.reaches(voxel.extend(0));
            frame.columns[column][row] = shades[column % 4][water as usize][usize::from(is_shadowed)];
        }
    }
    draw_ripples(sea, scene, hour, projection, frame);
    draw_glitter(scene.seconds, hour, horizon, frame);
}

/// The interpolated distance from the shore in voxels, or `None` beyond the waves.
#[inline]
fn offshore(distances: &Array2<f32>, place: Vec2) -> Option<f32> {
    let at = place + (Sea::MARGIN as f32 - 0.5);
    let corner = floored(at);
    let near = distances.get(corner).filter(|&distance| distance < WAVE_START_VOXELS + 1.4)?;
    let within = at - corner.as_vec2();
    let (right, below, across) =
        (distances.get(corner + IVec2::X)?, distances.get(corner + IVec2::Y)?, distances.get(corner + 1)?);
    let (upper, lower) = (near + (right - near) * within.x, below + (across - below) * within.x);
    Some(upper + (lower - upper) * within.y)
}

/// Short strokes that swell and fade. They turn with the island, which shows that the camera moves.
fn draw_ripples(
    sea: Sea,
    scene: &VoxelScene,
    hour: Period<Hour>,
    projection: &Orthographic,
    frame: &mut Frame,
) {
    let (middle, spacing) = (scene.framing.middle, scene.framing.radius * 3.0 / RIPPLES as f32);
    let horizon = projection.horizon(scene.framing);
    for node in cells_between(IVec2::splat(-RIPPLES), IVec2::splat(RIPPLES)) {
        let place =
            middle + (node.as_vec2() + Vec2::new(white_noise(node, 0), white_noise(node, 1))) * spacing;
        let swell = 1.0 - ((scene.seconds * 0.3 + white_noise(node, 2)).fract() * 4.0 - 1.0).abs();
        let at = projection.pixel((place - 0.5).extend(-0.5)).as_ivec2();
        if swell > 0.0 && at.y > horizon + 2 && offshore(scene.offshore, place).is_none() {
            let length = 1 + (swell * (2.0 + (at.y - horizon) as f32 / 18.0).min(5.0)) as i32;
            let colours = colours_at(hour, 0, at.y as usize);
            let colour = colours.shades(sea.deep)[0].or_lighter(colours.shades(sea.shallow)[0]);
            frame.fill(at - IVec2::X * (length / 2), IVec2::new(length, 1), colour);
        }
    }
}

fn draw_glitter(seconds: f32, hour: Period<Hour>, horizon: i32, frame: &mut Frame) {
    // The lower the sun, the longer its reflection. After it sets there is none.
    let height = sun_height(hour);
    let rows =
        (GLITTER_ROWS as f32 * ((height + 8.0) / 10.0).min(1.2 - height / 60.0).clamp(0.0, 1.0)) as i32;
    for below in (0..rows).filter(|below| below % 2 == 0 || *below < 4) {
        let chance =
            |salt| white_noise(IVec2::new(below, (seconds * 2.0 + below as f32 * 0.37) as i32), salt);
        let width = ((1.0 - below as f32 / rows as f32) * 13.0 * (0.45 + chance(0) * 0.55)) as i32 + 1;
        let left = SUN_COLUMN - width / 2 + ((chance(1) - 0.5) * (2.0 + below as f32 * 0.3)) as i32;
        let colours = colours_at(hour, 0, (horizon + below).max(0) as usize);
        frame.fill(
            IVec2::new(left, horizon + below),
            IVec2::new(width, 1),
            if below < 5 { colours.sun } else { colours.glitter },
        );
    }
}
