//! Turns surfaces into colours, by the lamps, the torch and the fog.

use glam::{Vec2, Vec4};

use super::lamplight;
use crate::canvas::{Frame, Illumination, SIZE, dither, light_tint};
use crate::render::streets::gbuffer::{Facing, GBuffer};
use crate::render::streets::perspective::Perspective;
use crate::render::streets::scene::StreetScene;
use crate::world::level::Torch;

/// The share of the way to the fog's end that stays clear.
const CLEAR_SHARE: f32 = 0.12;
/// The tangent of the angle between the middle of the torch's beam and its edge.
const BEAM_SPREAD: f32 = 0.62;
const BRIGHTEST_BEAM: f32 = 0.85;
/// The torch points a little down, at the way ahead.
const BEAM_MIDDLE: Vec2 = Vec2::new(65.0, 72.0);

pub fn draw(scene: &StreetScene, projection: &Perspective, gbuffer: &GBuffer, frame: &mut Frame) {
    let dithers = [0, 1, 2, 3].map(|column| Vec4::from([0, 1, 2, 3].map(|row| dither(column, row))));
    let beam = scene.torch_on.then(|| Beam::new(scene.level.environment.torch, projection));
    lamplight::for_each_column(scene.lighting, projection, gbuffer, |index, light| {
        let column = &gbuffer.columns[index];
        let fog_per_depth = projection.ray(index).length() / projection.reach / (1.0 - CLEAR_SHARE);
        let (mut turned_away, mut dither_weights) = ([0.0; SIZE], [0.0; SIZE]);
        for ((turned_away, weight), &facing) in
            turned_away.iter_mut().zip(&mut dither_weights).zip(&column.facings)
        {
            *turned_away = f32::from(facing.is_turned_away());
            // Sprites get no dither: on a person's face or coat it would look like a pattern.
            *weight = f32::from(facing != Facing::ALL_ROUND);
        }
        let mut illuminations = [[Illumination::default(); 4]; SIZE / 4];
        for (group, illuminations) in illuminations.iter_mut().enumerate() {
            if column.facings.as_chunks().0[group] == [Facing::SKY; 4] {
                continue;
            }
            let four = |values: &[f32; SIZE]| Vec4::from(values.as_chunks().0[group]);
            let (depths, mut light) =
                (four(&column.depths), [four(&light[0]), four(&light[1]), four(&light[2])]);
            if let Some(beam) = &beam {
                beam.add_to(&mut light, index, group * 4, depths);
            }
            let fog = depths * fog_per_depth - CLEAR_SHARE;
            *illuminations = Illumination::of_four(
                light,
                four(&turned_away),
                fog,
                dithers[index % 4] * four(&dither_weights),
            );
        }
        for ((pixel, &texel), &illumination) in
            frame.columns[index].iter_mut().zip(&column.texels).zip(illuminations.as_flattened())
        {
            *pixel = scene.atmosphere.shades.shade(texel, illumination);
        }
    });
}

/// The torch is at the eye, so all that is seen inside its beam is lit, and it needs no shadows.
struct Beam {
    tint: [f32; 3],
    radii_per_pixel: f32,
    fading_per_cell: f32,
}

impl Beam {
    fn new(torch: Torch, projection: &Perspective) -> Self {
        Self {
            tint: light_tint(torch.colour).to_array(),
            radii_per_pixel: 1.0 / (projection.focal * BEAM_SPREAD),
            fading_per_cell: 1.0 / torch.reach,
        }
    }

    /// Lights four pixels of a column, from `row` down.
    #[inline]
    fn add_to(&self, light: &mut [Vec4; 3], column: usize, row: usize, depths: Vec4) {
        let across = (column as f32 - BEAM_MIDDLE.x) * self.radii_per_pixel;
        let down = (Vec4::new(0.0, 1.0, 2.0, 3.0) + (row as f32 - BEAM_MIDDLE.y)) * self.radii_per_pixel;
        let inside = ((1.0 - across * across - down * down) * 1.3).max(Vec4::ZERO).min(Vec4::ONE);
        let brightness =
            inside * (1.0 - depths * self.fading_per_cell).max(Vec4::ZERO).min(Vec4::splat(BRIGHTEST_BEAM));
        for (channel, tint) in light.iter_mut().zip(self.tint) {
            *channel += brightness * tint;
        }
    }
}
