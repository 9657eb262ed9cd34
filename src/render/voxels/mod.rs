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
        let calendar =
            scene.model.sea.filter(|_| scene.style == Style::Full).map(|_| Calendar::after(scene.seconds));
        if scene.style == Style::Plain {
            squares::rank_plain(scene, projection, &mut self.ranks);
        } else {
            self.sunlight.cast(scene.shell, projection);
            squares::rank_lit(scene, calendar, projection, &self.sunlight, &mut self.ranks);
        }
        match scene.model.sea.zip(calendar) {
            Some((sea, Calendar { hour, .. })) => {
                sky::draw(hour, projection.horizon(scene.framing), scene.seconds, frame);
                sea::draw(sea, scene, hour, projection, &self.sunlight, &self.ranks, frame);
            }
            None if scene.style == Style::Full => {
                studio::draw(scene.framing, projection, &self.sunlight, frame)
            }
            None => frame.clear(Colour::BLACK),
        }
        self.ranks.show(frame);
        if let Some((beacon, calendar)) = scene.model.beacon.zip(calendar).filter(|_| scene.is_grown) {
            beam::draw(beacon, scene, calendar.hour, projection, &self.ranks, frame);
        }
    }
}
