//! The player's options: reads them, puts them into effect, and writes them when they change.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::bindings::Bindings;
use super::storage::Stored;
use super::toast::Toast;
use crate::formats::ron::as_ron;
use crate::formats::stored::Store;
use crate::game::comfort::Comfort;
use crate::game::schedule::Step;
use crate::game::speakers::SharedMixer;
use crate::platform::storage::Slot;

const AMBIENT_PER_STEP: f32 = 0.05;

pub(super) fn plugin(app: &mut App) {
    let mut stored = Stored::new(Slot::Settings);
    let settings: Settings =
        stored.read(Store::read, &mut app.world.resource_mut::<Toast>()).unwrap_or_default();
    app.insert_resource(settings.clone()).insert_resource(Written { stored, settings }).add_systems(
        Update,
        (put_into_effect, write).before(Step::Camera).run_if(resource_changed::<Settings>),
    );
}

#[derive(Resource, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    version: u64,
    pub mouse_sensitivity: Sensitivity,
    pub stick_sensitivity: Sensitivity,
    pub invert_look: bool,
    pub run: Grip,
    pub crouch: Grip,
    pub field_of_view: Dial<50, 110, 5>,
    pub head_bob: bool,
    pub brightness: Dial<-2, 8, 1>,
    pub reduced_flicker: bool,
    pub fullscreen: bool,
    pub effects_volume: Volume,
    pub ambience_volume: Volume,
    pub music_volume: Volume,
    pub bindings: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        let comfort = Comfort::default();
        Self {
            version: 1,
            mouse_sensitivity: Dial(5),
            stick_sensitivity: Dial(5),
            invert_look: false,
            run: Grip::Hold,
            crouch: Grip::Hold,
            field_of_view: Dial(comfort.field_of_view_degrees as i32),
            head_bob: comfort.head_bob,
            brightness: Dial(0),
            reduced_flicker: comfort.reduced_flicker,
            fullscreen: false,
            effects_volume: Dial(10),
            ambience_volume: Dial(10),
            music_volume: Dial(10),
            bindings: default(),
        }
    }
}

/// Whether a button works while it is down, or from one press to the next.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Grip {
    Hold,
    Toggle,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "i32", into = "i32")]
pub struct Dial<const LOWEST: i32, const HIGHEST: i32, const STEP: i32>(i32);

type Volume = Dial<0, 10, 1>;
type Sensitivity = Dial<0, 10, 1>;

impl Settings {
    /// What a movement that turns the view is multiplied by: 1 in the middle of the dial, and about a
    /// third and three times that at its ends.
    pub fn look_scale(&self, sensitivity: Sensitivity) -> Vec2 {
        Vec2::new(1.0, if self.invert_look { -1.0 } else { 1.0 }) * 1.25_f32.powi(sensitivity.0 - 5)
    }
}

impl<const LOWEST: i32, const HIGHEST: i32, const STEP: i32> Dial<LOWEST, HIGHEST, STEP> {
    pub fn turned(self, steps: i32) -> Self {
        Self((self.0 + steps * STEP).clamp(LOWEST, HIGHEST))
    }
}

impl<const LOWEST: i32, const HIGHEST: i32, const STEP: i32> TryFrom<i32> for Dial<LOWEST, HIGHEST, STEP> {
    type Error = String;

    fn try_from(value: i32) -> Result<Self, String> {
        let dial = (LOWEST..=HIGHEST).contains(&value).then_some(Self(value));
        dial.ok_or_else(|| format!("`{value}` is out of range: it can be from {LOWEST} to {HIGHEST}"))
    }
}

impl<const LOWEST: i32, const HIGHEST: i32, const STEP: i32> From<Dial<LOWEST, HIGHEST, STEP>> for i32 {
    fn from(dial: Dial<LOWEST, HIGHEST, STEP>) -> Self {
        dial.0
    }
}

#[derive(Resource)]
struct Written {
    stored: Stored,
    settings: Settings,
}

fn put_into_effect(settings: Res<Settings>, mixer: Res<SharedMixer>, mut comfort: ResMut<Comfort>) {
    comfort.set_if_neq(Comfort {
        field_of_view_degrees: settings.field_of_view.0 as f32,
        head_bob: settings.head_bob,
        brightness: settings.brightness.0 as f32 * AMBIENT_PER_STEP,
        reduced_flicker: settings.reduced_flicker,
    });
    // The ear hears the square as even steps.
    let volumes = [settings.effects_volume, settings.ambience_volume, settings.music_volume];
    mixer.lock().volumes = volumes.map(|volume| (volume.0 as f32 / 10.0).powi(2));
}

fn write(settings: Res<Settings>, mut written: ResMut<Written>, mut toast: ResMut<Toast>) {
    if written.settings != *settings {
        written.settings = settings.clone();
        written.stored.write(as_ron("Settings", &*settings), &mut toast);
    }
}
