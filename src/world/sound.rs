//! What a sound is made of, and which sound goes with what. `audio` plays them.

use std::collections::HashMap;
use std::sync::Arc;

use serde::Deserialize;

use crate::canvas::TextureId;

#[derive(Debug, PartialEq)]
pub struct Sound {
    pub voices: Vec<Voice>,
    /// The share that comes back as an echo.
    pub echo: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Wave {
    Sine,
    Triangle,
    Square,
    Pulse,
    Saw,
    Noise,
}

#[derive(Debug, PartialEq)]
pub struct Voice {
    pub wave: Wave,
    /// Never empty.
    pub notes: Vec<Note>,
    pub volume: f32,
    pub attack_seconds: f32,
    pub release_seconds: f32,
    pub half_life_seconds: Option<f32>,
    /// How far each note bends from its start to its end.
    pub slide_semitones: f32,
    pub vibrato_semitones: f32,
    pub cutoff_hertz: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    /// `None` for a rest.
    pub hertz: Option<f32>,
    pub seconds: f32,
}

/// A sound that the game itself asks for. A level changes one by defining a sound of its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cue {
    Step,
    StepWet,
    StepTerrain,
    Door,
    Locked,
    Torch,
    Item,
    Goal,
    Talk,
    Lamp,
    Rain,
    Sea,
    Hit,
    Menu,
}

impl Cue {
    pub const NAMES: [(Self, &str); 14] = [
        (Self::Step, "step"),
        (Self::StepWet, "step_wet"),
        (Self::StepTerrain, "step_soft"),
        (Self::Door, "door"),
        (Self::Locked, "locked"),
        (Self::Torch, "torch"),
        (Self::Item, "item"),
        (Self::Goal, "goal"),
        (Self::Talk, "talk"),
        (Self::Lamp, "lamp"),
        (Self::Rain, "rain"),
        (Self::Sea, "sea"),
        (Self::Hit, "hit"),
        (Self::Menu, "menu"),
    ];

    /// How far each playing may stray from its pitch, so that a frequent sound is not monotonous.
    pub fn max_detune_semitones(self) -> f32 {
        match self {
            Self::Step | Self::StepWet | Self::StepTerrain | Self::Talk | Self::Lamp => 1.5,
            _ => 0.0,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Soundbank {
    pub cues: HashMap<Cue, Arc<Sound>>,
    pub music: Option<Arc<Sound>>,
    /// The footstep for each floor texture that has its own.
    pub footsteps: HashMap<TextureId, Arc<Sound>>,
}
