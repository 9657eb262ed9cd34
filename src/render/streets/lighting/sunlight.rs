//! How much of the sun each pixel gets, by the way that it faces and by what stands in between.

use glam::Vec3A;

use crate::canvas::{Exposure, SIZE};
use crate::render::streets::gbuffer::{Column, Facing};
use crate::render::streets::perspective::Perspective;
use crate::render::streets::scene::StreetScene;
use crate::render::streets::shadows::Shadows;

/// Cosines of the angle between the sun and a face. Between the two, the face is grazed.
const SUNLIT_COSINE: f32 = 0.3;
const GRAZED_COSINE: f32 = 0.02;

pub fn exposures(
    scene: &StreetScene,
    projection: &Perspective,
    (index, column): (usize, &Column),
    shadows: &mut Shadows,
) -> [Exposure; SIZE] {
    let mut exposures = column.facings.map(Facing::exposure_in_shade);
    let Some(sun) = scene.atmosphere.to_sun.map(Vec3A::from) else { return exposures };
    let ray = projection.ray(index);
    for (row, exposure) in exposures.iter_mut().enumerate() {
        let (facing, depth) = (column.facings[row], column.depths[row]);
        let cosine = if facing == Facing::ALL_ROUND { 1.0 } else { facing.normal().dot(sun) };
        if cosine > GRAZED_COSINE
            && shadows.is_sunlit(projection.point(ray, row, depth), facing.normal(), depth, scene)
        {
            // Ground is never grazed, or a low sun's long shadows would hardly show on it.
            let is_grazed = cosine < SUNLIT_COSINE && facing.normal().z == 0.0;
            *exposure = if is_grazed { Exposure::Grazed } else { Exposure::Sunlit };
        }
    }
    exposures
}
