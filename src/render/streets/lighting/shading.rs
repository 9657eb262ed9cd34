//! Turns surfaces into colours, by the sun, the lamps, the torch and the fog.

use glam::Vec4;

use super::lamp_sampler::LampSampler;
use super::lamplight::LamplightSweep;
use super::sunlight::Sunlight;
use super::torch::Beam;
use crate::canvas::{Frame, Illumination, SIZE, dither};
use crate::render::streets::gbuffer::{Facing, GBuffer};
use crate::render::streets::perspective::{Area, Perspective};
use crate::render::streets::scene::StreetScene;
use crate::render::streets::shadows::Shadows;

/// The fog grows evenly with distance, from this far below zero at the eye, so what is near stays clear.
const FOG_OFFSET: f32 = 0.12;
/// Farther away a band of light is a few pixels wide, and a dithered seam would be mere speckle.
const FARTHEST_DITHER_CELLS: f32 = 8.0;

pub fn draw(
    scene: &StreetScene,
    projection: &Perspective,
    seen: Area,
    gbuffer: &GBuffer,
    shadows: &mut Shadows,
    frame: &mut Frame,
) {
    let dithers = [0, 1, 2, 3].map(|column| Vec4::from([0, 1, 2, 3].map(|row| dither(column, row))));
    let mut beam = scene.torch_on.then(|| Beam::new(&scene.level.environment.torch, projection));
    let mut lamplight = LamplightSweep::new(LampSampler::new(scene, projection, seen), gbuffer);
    let sunlight = scene
        .atmosphere
        .to_sun
        .zip(shadows.sun.as_ref())
        .map(|(to_sun, map)| Sunlight::new(to_sun, map.axes));
    for (index, column) in gbuffer.columns.iter().enumerate().rev() {
        let mut exposures = column.facings.map(Facing::exposure_in_shade);
        if let Some((sunlight, map)) = sunlight.as_ref().zip(shadows.sun.as_mut()) {
            sunlight.expose(scene, projection, (index, column), map, &mut exposures);
        }
        let exposures = exposures.map(|exposure| f32::from(exposure as u8));
        let light = lamplight.column(index, shadows);
        let fog_per_depth = projection.ray(index).length() / projection.reach / (1.0 - FOG_OFFSET);
        // Sprites get no dither: on a person's face or coat it would look like a pattern.
        let dither_weights = column.facings.map(|facing| f32::from(facing != Facing::ALL_ROUND));
        let mut illuminations = [[Illumination::default(); 4]; SIZE / 4];
        for (group, illuminations) in illuminations.iter_mut().enumerate() {
            if column.facings.as_chunks().0[group] == [Facing::SKY; 4] {
                continue;
            }
            let four = |values: &[f32]| Vec4::from(values.as_chunks().0[group]);
            let (depths, mut light) =
                (four(&column.depths), [four(&light[0]), four(&light[1]), four(&light[2])]);
            if let Some(beam) = &mut beam {
                beam.add_to(&mut light, index, group * 4, depths);
            }
            let is_near = depths.cmplt(Vec4::splat(FARTHEST_DITHER_CELLS));
            let dither = Vec4::select(is_near, dithers[index % 4] * four(&dither_weights), Vec4::ZERO);
            let fog = depths * fog_per_depth - FOG_OFFSET;
            *illuminations = Illumination::of_four(light, four(&exposures), fog, dither);
        }
        for ((pixel, &texel), &illumination) in
            frame.columns[index].iter_mut().zip(&column.texels).zip(illuminations.as_flattened())
        {
            *pixel = scene.atmosphere.shades.shade(texel, illumination);
        }
    }
}
