//! Snow, ash, petals and fireflies. They drift through a box that repeats all round the eye, in the open air only.

use glam::{IVec2, Vec3};

use crate::canvas::{Exposure, Frame, SIZE, Texel, fast_fract};
use crate::render::streets::gbuffer::GBuffer;
use crate::render::streets::perspective::Perspective;
use crate::render::streets::scene::StreetScene;
use crate::world::math::cells_between;

const BOX_CELLS: Vec3 = Vec3::new(14.0, 14.0, 5.0);
const MOST_FLAKES: f32 = 1500.0;
/// A flake is two pixels wide nearer than this, and is not drawn at all nearer than a third of it.
const NEAR_CELLS: f32 = 1.8;

pub fn draw(scene: &StreetScene, projection: &Perspective, gbuffer: &GBuffer, frame: &mut Frame) {
    let Some(flakes) = scene.level.environment.flakes else { return };
    let exposure = if scene.level.environment.sun.is_some() { Exposure::Sunlit } else { Exposure::Shaded };
    let lit = scene.atmosphere.shades.shade_in_the_open(Texel::matte(flakes.colour), exposure);
    let colour = if flakes.glows { flakes.colour } else { lit };
    for index in 0..(flakes.amount * MOST_FLAKES) as i32 {
        let boxes = (flakes.place(index, BOX_CELLS, scene.seconds) - projection.eye) / BOX_CELLS;
        let offset = (Vec3::from(boxes.to_array().map(fast_fract)) - 0.5) * BOX_CELLS;
        let Some(seen) = projection.project(offset).filter(|seen| seen.depth > NEAR_CELLS / 3.0) else {
            continue;
        };
        if !(-2.0..SIZE as f32).contains(&seen.pixel.x) {
            continue;
        }
        let place = projection.eye + offset;
        if scene.level.grid.stack_under(place.truncate()).is_some_and(|stack| place.z < stack.top()) {
            continue;
        }
        let corner = seen.pixel.floor().as_ivec2();
        for at in cells_between(corner, corner + IVec2::splat(i32::from(seen.depth < NEAR_CELLS))) {
            let is_in_front = |_: &&mut _| seen.depth < gbuffer.columns[at.x as usize].depths[at.y as usize];
            if let Some(pixel) = frame.pixel_mut(at).filter(is_in_front) {
                *pixel = colour;
            }
        }
    }
}
