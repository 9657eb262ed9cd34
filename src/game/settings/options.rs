//! The player's options. They change what is drawn and heard, and how devices are read, but never the simulation.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::bindings::Bindings;
use super::controls::KeyNames;

const AMBIENT_PER_STEP: f32 = 0.05;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Settings>();
}

#[derive(Resource, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    version: u64,
    pub mouse_sensitivity: Sensitivity,
    pub stick_sensitivity: Sensitivity,
    pub invert_look: bool,
    pub run: ButtonMode,
    pub crouch: ButtonMode,
    pub field_of_view: Slider<50, 110, 5>,
    pub head_bob: bool,
    pub brightness: Slider<-2, 8, 1>,
    pub reduced_flicker: bool,
    pub fullscreen: bool,
    pub effects_volume: Volume,
    pub ambience_volume: Volume,
    pub music_volume: Volume,
    pub bindings: Bindings,
    #[serde(skip_serializing_if = "KeyNames::is_empty")]
    pub key_names: KeyNames,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: 1,
            mouse_sensitivity: Slider(5),
            stick_sensitivity: Slider(5),
            invert_look: false,
            run: ButtonMode::Hold,
            crouch: ButtonMode::Hold,
            field_of_view: Slider(80),
            head_bob: true,
            brightness: Slider(0),
            reduced_flicker: false,
            fullscreen: false,
            effects_volume: Slider(10),
            ambience_volume: Slider(10),
            music_volume: Slider(10),
            bindings: default(),
            key_names: default(),
        }
    }
}

/// Whether a button works while it is down, or from one press to the next.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum ButtonMode {
    Hold,
    Toggle,
}

/// A whole number within a range.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "i32", into = "i32")]
pub struct Slider<const LOWEST: i32, const HIGHEST: i32, const STEP: i32>(i32);

type Volume = Slider<0, 10, 1>;
type Sensitivity = Slider<0, 10, 1>;

impl Settings {
    pub fn field_of_view_degrees(&self) -> f32 {
        self.field_of_view.0 as f32
    }

    /// What is added to a level's ambient light, as a share of white.
    pub fn extra_ambient(&self) -> f32 {
        self.brightness.0 as f32 * AMBIENT_PER_STEP
    }

    /// The gain of each bus of the mixer. It is squared, so that the steps sound even.
    pub fn gains(&self) -> [f32; 3] {
        [self.effects_volume, self.ambience_volume, self.music_volume]
            .map(|volume| (volume.0 as f32 / 10.0).powi(2))
    }

    /// The multiplier for turning the view: 1 in the middle of the slider, and about 1/3 and 3 at its ends.
    pub fn look_scale(&self, sensitivity: Sensitivity) -> Vec2 {
        Vec2::new(1.0, if self.invert_look { -1.0 } else { 1.0 }) * 1.25_f32.powi(sensitivity.0 - 5)
    }
}

impl<const LOWEST: i32, const HIGHEST: i32, const STEP: i32> Slider<LOWEST, HIGHEST, STEP> {
    pub fn turned(self, steps: i32) -> Self {
        Self((self.0 + steps * STEP).clamp(LOWEST, HIGHEST))
    }
}

impl<const LOWEST: i32, const HIGHEST: i32, const STEP: i32> TryFrom<i32> for Slider<LOWEST, HIGHEST, STEP> {
    type Error = String;

    fn try_from(value: i32) -> Result<Self, String> {
        let slider = (LOWEST..=HIGHEST).contains(&value).then_some(Self(value));
        slider.ok_or_else(|| format!("`{value}` is out of range: it can be from {LOWEST} to {HIGHEST}"))
    }
}

impl<const LOWEST: i32, const HIGHEST: i32, const STEP: i32> From<Slider<LOWEST, HIGHEST, STEP>> for i32 {
    fn from(slider: Slider<LOWEST, HIGHEST, STEP>) -> Self {
        slider.0
    }
}
