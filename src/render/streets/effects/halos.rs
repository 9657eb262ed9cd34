//! The glow in the damp air around a lamp.

use glam::Vec2;

use crate::canvas::{Frame, dither};
use crate::render::streets::gbuffer::GBuffer;
use crate::render::streets::perspective::{Area, Perspective};
use crate::render::streets::scene::StreetScene;

/// From the centre outwards: the share of the radius, squared, at which each ring ends. Each is a
/// step darker than the last.
const RING_EDGES: [f32; 4] = [0.05, 0.2, 0.5, 0.85];
/// A halo also covers surfaces up to this much nearer than its light, such as the lamp's own housing.
const DEPTH_BIAS_CELLS: f32 = 0.15;

pub fn draw(scene: &StreetScene, projection: &Perspective, seen: Area, gbuffer: &GBuffer, frame: &mut Frame) {
    for (_, lamp) in
        scene.lamps.within(seen.low, seen.high).filter(|(_, lamp)| lamp.shining && lamp.halo > 0.0)
    {
        let offset = lamp.position - projection.eye;
        let Some(centre) = projection.project(offset).filter(|centre| centre.depth < projection.reach) else {
            continue;
        };
        // The halo shrinks as the camera nears it, rather than flooding the screen.
        let radius = lamp.halo * centre.scale * (centre.depth / (lamp.halo * 3.0)).min(1.0).powi(2);
        let (first, last) = ((centre.pixel - radius).as_ivec2(), (centre.pixel + radius + 1.0).as_ivec2());
        for index in Frame::clip(first.x..last.x) {
            let column = &gbuffer.columns[index];
            for row in Frame::clip(first.y..last.y) {
                if column.depths[row] < centre.depth - DEPTH_BIAS_CELLS || column.texels[row].glows() {
                    continue;
                }
                let distance_squared =
                    ((Vec2::new(index as f32, row as f32) + 0.5 - centre.pixel) / radius).length_squared();
                let distance_squared = distance_squared * (1.0 + dither(index, row) * 0.45);
                if let Some(ring) = RING_EDGES.iter().position(|&edge| distance_squared < edge) {
                    let pixel = &mut frame.columns[index][row];
                    *pixel = pixel.or_lighter(lamp.colour.darker_by(ring as u32 + 1));
                }
            }
        }
    }
}
