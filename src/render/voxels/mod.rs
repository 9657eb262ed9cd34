//! The turntable's renderer: voxels as squares, over a sky and a sea that pass from day to night.

mod beam;
mod hours;
mod projection;
mod ranks;
mod sea;
mod sky;
mod squares;
mod studio;
mod sunlight;

use self::projection::Projection;
pub use self::projection::{Framing, OPENING_PITCH_DEGREES};
use self::ranks::Ranks;
use self::sunlight::Sunlight;
use super::Style;
use crate::canvas::{Colour, Frame};
use crate::world::{Calendar, Field, Model, OrbitView, Shell, Television};

/// Everything that one frame shows.
pub struct Scene<'a> {
    /// For its sea, seasons and beacon. The voxels come from `shell`, which may be only part grown.
    pub model: &'a Model,
    pub shell: &'a Shell,
    pub framing: Framing,
    /// See [`Sea::offshore`](crate::world::Sea::offshore).
    pub offshore: &'a Field<f32>,
    pub television: Option<&'a Television>,
    pub is_grown: bool,
    pub seconds: f32,
    pub style: Style,
}

/// The working buffers, kept between frames so that drawing allocates nothing.
#[derive(Default)]
pub struct Renderer {
    ranks: Ranks,
    sunlight: Sunlight,
}

impl Renderer {
    pub fn draw(&mut self, scene: &Scene, view: &OrbitView, frame: &mut Frame) {
        let jolt = scene.television.map(Television::jolt).unwrap_or_default();
        let projection = &Projection::new(scene.framing, view, jolt, scene.style);
        if scene.style == Style::Plain {
            frame.clear(Colour::BLACK);
            return squares::draw_plain(scene, projection, &mut self.ranks, frame);
        }
        self.sunlight.cast(scene.shell, projection);
        if scene.style == Style::Cutout {
            frame.clear(Colour::BLACK);
            return squares::draw_lit(scene, None, projection, &self.sunlight, &mut self.ranks, frame);
        }
        let calendar = scene.model.sea.map(|sea| {
            let calendar = Calendar::after(scene.seconds);
            let horizon = projection.horizon(scene.framing);
            sky::draw(calendar.hour, horizon, scene.seconds, frame);
            sea::draw(sea, scene, calendar.hour, projection, &self.sunlight, frame);
            calendar
        });
        if calendar.is_none() {
            studio::draw(scene.framing, projection, &self.sunlight, frame);
        }
        squares::draw_lit(scene, calendar, projection, &self.sunlight, &mut self.ranks, frame);
        if let Some((beacon, calendar)) = scene.model.beacon.zip(calendar).filter(|_| scene.is_grown) {
            beam::draw(beacon, scene, calendar.hour, projection, &self.ranks, frame);
        }
    }
}
