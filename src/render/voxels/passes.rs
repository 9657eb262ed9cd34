//! The order of the render passes.

use super::backdrop::{sea, sky, studio};
use super::depth_buffer::DepthBuffer;
use super::orthographic::Orthographic;
use super::scene::VoxelScene;
use super::sunlight::Sunlight;
use super::{beam, sights, squares, weather};
use crate::canvas::{Colour, Frame};
use crate::render::style::Style;
use crate::world::island::Calendar;
use crate::world::player::OrbitView;
use crate::world::television::Television;

/// The working buffers, kept between frames so that drawing allocates nothing.
#[derive(Default)]
pub struct VoxelRenderer {
    depths: DepthBuffer,
    sunlight: Sunlight,
}

impl VoxelRenderer {
    pub fn draw(&mut self, scene: &VoxelScene, view: &OrbitView, frame: &mut Frame) {
        let jolt = scene.television.map(Television::jolt).unwrap_or_default();
        let projection = &Orthographic::new(scene.framing, view, jolt, scene.style);
        let calendar = scene.model.sea.filter(|_| scene.style == Style::Full).map(|_| scene.calendar);
        if scene.style == Style::Plain {
            squares::draw_plain(scene, projection, &mut self.depths);
        } else {
            self.sunlight.cast(scene.shell, scene.framing.floor, projection);
            squares::draw_lit(scene, calendar, projection, &self.sunlight, &mut self.depths);
            sights::draw(scene, calendar, projection, &mut self.depths);
        }
        match scene.model.sea.zip(calendar) {
            Some((sea, Calendar { hour, .. })) => {
                sky::draw(
                    hour,
                    projection.horizon(scene.framing),
                    scene.model.weather.clouds,
                    scene.seconds,
                    frame,
                );
                sea::draw(sea, scene, hour, projection, &self.sunlight, &self.depths, frame);
            }
            None if scene.style == Style::Full => {
                studio::draw(scene.studio, scene.framing, projection, &self.sunlight, frame);
                studio::draw_rim(scene.studio, &self.depths, frame);
            }
            None => frame.clear(Colour::BLACK),
        }
        self.depths.show(frame);
        if let Some((beacon, calendar)) = scene.model.beacon.zip(calendar).filter(|_| scene.is_grown) {
            beam::draw(beacon, scene, calendar.hour, projection, &self.depths, frame);
        }
        if let Some(calendar) = calendar {
            weather::draw(scene, calendar.hour, projection, frame);
        }
    }
}
