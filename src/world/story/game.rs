//! A whole game, as its title screen offers it.

use std::sync::Arc;

use glam::Vec2;

use super::flags::Flags;
use super::origin::Origin;
use crate::canvas::Texture;
use crate::world::math::Angle;

#[derive(Clone, Debug)]
pub struct Game {
    /// The game's own file, which tells its save from any other game's.
    pub file: Origin,
    pub title: Arc<str>,
    pub logo: Option<Arc<Texture>>,
    pub first_level: Origin,
    pub title_scene: GameScene,
    /// Further choices on the title screen, each with its label.
    pub extras: Vec<(Arc<str>, GameScene)>,
    pub credits: Option<Arc<str>>,
}

/// A file that a game opens without saving, and how it begins. What is left out comes from that file.
#[derive(Clone, Debug)]
pub struct GameScene {
    pub file: Origin,
    /// Where the feet are, and perhaps their height.
    pub at: Option<(Vec2, Option<f32>)>,
    pub angle: Option<Angle>,
    pub pitch: Option<f32>,
    pub flags: Flags,
    /// Whether it begins as it would be after a `Finish`, with no goals.
    pub is_finished: bool,
}

impl GameScene {
    pub fn at_start_of(file: Origin) -> Self {
        Self { file, at: None, angle: None, pitch: None, flags: Flags::default(), is_finished: false }
    }
}
