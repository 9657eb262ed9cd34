//! Turns surfaces into colours, by the sun, the lamps, the torch and the fog.

use glam::Vec4;

use super::lamp_sampler::LampSampler;
use super::lamplight::{DARK, LamplightSweep};
use super::sunlight::Sunlight;
use super::torch::Beam;
use crate::canvas::{Frame, Illumination, SIZE, dither, four};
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
    let (mut light, mut illuminations) = (DARK, [[Illumination::default(); 4]; SIZE / 4]);
    for (index, column) in gbuffer.columns.iter().enumerate().rev() {
        lamplight.column(index, shadows, &mut light);
        if let Some(beam) = &mut beam {
            beam.add_to(&mut light, index, &column.depths);
        }
        let Some(rows) = (!column.sky_rows()).extent() else { continue };
        let mut exposures = column.facings.map(Facing::exposure_in_shade);
        if let Some((sunlight, map)) = sunlight.as_ref().zip(shadows.sun.as_mut()) {
            sunlight.expose(scene, projection, (index, column), rows.clone(), map, &mut exposures);
        }
        let exposures = exposures.map(|exposure| f32::from(exposure as u8));
        // Sprites get no dither: on a person's face or coat it would look like a pattern.
        let dithered_depths = column
            .facings
            .map(|facing| if facing == Facing::ALL_ROUND { 0.0 } else { FARTHEST_DITHER_CELLS });
        let fog_per_depth = projection.ray(index).length() / projection.reach / (1.0 - FOG_OFFSET);
        let groups = rows.start / 4..rows.end.div_ceil(4).min(SIZE / 4);
        for group in groups.clone() {
            let depths = four(&column.depths, group);
            let dither =
                Vec4::select(depths.cmplt(four(&dithered_depths, group)), dithers[index % 4], Vec4::ZERO);
            let light = [four(&light[0], group), four(&light[1], group), four(&light[2], group)];
            let fog = depths * fog_per_depth - FOG_OFFSET;
            illuminations[group] = Illumination::of_four(light, four(&exposures, group), fog, dither);
        }
        let rows = groups.start * 4..groups.end * 4;
        let (texels, pixels) = (&column.texels[rows.clone()], &mut frame.columns[index][rows]);
        scene.atmosphere.shades.shade_all(texels, illuminations[groups].as_flattened(), pixels);
    }
}
