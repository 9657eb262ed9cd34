//! Turns surfaces into colours, by the lamps, the torch and the fog.

use glam::{Vec2, Vec3A};

use super::Scene;
use super::surfaces::{Column, Facing, Surfaces};
use super::view::Projection;
use crate::canvas::{Frame, Illumination, SIZE, dither, light_tint};

/// Lamplight is worked out at every so many rows, and blended between them.
const SAMPLE_ROWS: usize = 4;
/// A greater change of depth is another surface, or a floor too far off to blend along.
const BLENDABLE_DEPTH: f32 = 0.45;
/// The share of the way to the fog's end that stays clear.
const CLEAR_SHARE: f32 = 0.12;
/// The tangent of the angle between the middle of the torch's beam and its edge.
const BEAM_SPREAD: f32 = 0.62;
/// The torch points a little down, at the way ahead.
const BEAM_MIDDLE: Vec2 = Vec2::new(65.0, 72.0);

/// Red, green and blue apart, so that the loops over rows become vector instructions.
type Lamplight = [[f32; SIZE]; 3];

pub(super) fn draw(scene: &Scene, projection: &Projection, surfaces: &Surfaces, frame: &mut Frame) {
    let dithers: [[f32; SIZE]; 4] =
        std::array::from_fn(|column| std::array::from_fn(|row| dither(column, row)));
    let mut light = [[0.0; SIZE]; 3];
    for (index, (column, pixels)) in surfaces.columns.iter().zip(frame.columns.iter_mut()).enumerate() {
        let ray = projection.ray(index);
        gather_lamplight(scene, projection, ray, column, &mut light);
        if scene.torch_on {
            add_torch(scene, projection, index, column, &mut light);
        }
        let fog_per_depth = ray.length() / projection.reach / (1.0 - CLEAR_SHARE);
        let mut illuminations = [Illumination::default(); SIZE];
        for (row, illumination) in illuminations.iter_mut().enumerate() {
            let fog = column.depths[row] * fog_per_depth - CLEAR_SHARE;
            let lamplight = [light[0][row], light[1][row], light[2][row]];
            // A dither across a face or a coat reads as a pattern on it.
            let seam = if column.facings[row] == Facing::ALL_ROUND { 0.0 } else { dithers[index % 4][row] };
            let turned_away = column.facings[row].is_turned_away();
            *illumination = Illumination::new(lamplight, turned_away, fog, seam);
        }
        for ((pixel, texel), illumination) in pixels.iter_mut().zip(column.texels).zip(illuminations) {
            *pixel = scene.atmosphere.shades.shade(texel, illumination);
        }
    }
}

fn gather_lamplight(
    scene: &Scene,
    projection: &Projection,
    ray: Vec2,
    column: &Column,
    light: &mut Lamplight,
) {
    let mut store =
        |row: usize, value: Vec3A| [light[0][row], light[1][row], light[2][row]] = value.to_array();
    let mut row = 0;
    while row < SIZE {
        let facing = column.facings[row];
        if facing == Facing::SKY {
            store(row, Vec3A::ZERO);
            row += 1;
            continue;
        }
        let normal = facing.normal();
        let sample =
            |row: usize| scene.lighting.falling_on(projection.point(ray, row, column.depths[row]), normal);
        let mut value = sample(row);
        store(row, value);
        while let Some(end) = blendable_until(column, row) {
            let target = sample(end);
            let step = (target - value) / (end - row) as f32;
            for between in row + 1..=end {
                value += step;
                store(between, value);
            }
            (row, value) = (end, target);
        }
        row += 1;
    }
}

/// The last row after `row`, up to the next sampled one, that shows the same surface.
#[inline]
fn blendable_until(column: &Column, row: usize) -> Option<usize> {
    // Every column samples the same rows, or the edges of the bands would be ragged.
    let next_sampled = (row / SAMPLE_ROWS * SAMPLE_ROWS + SAMPLE_ROWS).min(SIZE - 1);
    let continues = |&next: &usize| {
        column.facings[next] == column.facings[row]
            && (column.depths[next] - column.depths[row]).abs() < BLENDABLE_DEPTH
    };
    (row + 1..next_sampled + 1).take_while(continues).last()
}

/// The torch is at the eye, so all that is seen inside its beam is lit, and it needs no shadows.
fn add_torch(scene: &Scene, projection: &Projection, index: usize, column: &Column, light: &mut Lamplight) {
    let torch = scene.level.night.torch;
    let tint = light_tint(torch.colour).to_array();
    let beam_pixels = projection.focal * BEAM_SPREAD;
    for (row, depth) in column.depths.iter().enumerate() {
        let off_centre = (Vec2::new(index as f32, row as f32) - BEAM_MIDDLE) / beam_pixels;
        let beam = ((1.0 - off_centre.length_squared()) * 1.3).clamp(0.0, 1.0);
        let brightness = beam * (1.0 - depth / torch.reach).clamp(0.0, 0.85);
        for (channel, tint) in light.iter_mut().zip(tint) {
            channel[row] += tint * brightness;
        }
    }
}
