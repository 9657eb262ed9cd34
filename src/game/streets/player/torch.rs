//! Switches the torch: by the player's key, and when the level's condition for it starts or stops holding.

use bevy::prelude::*;

use crate::audio::Spatial;
use crate::game::audio::SoundPlayer;
use crate::game::input::pressed;
use crate::game::scene::StoryFlags;
use crate::game::schedule::{Tick, on_foot};
use crate::game::streets::level::CurrentLevel;
use crate::world::level::Level;
use crate::world::player::Button;
use crate::world::sound::Cue;
use crate::world::story::Flags;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        (switch_by_condition, switch_by_key.run_if(pressed(Button::Torch)))
            .chain()
            .in_set(Tick::Act)
            .run_if(on_foot),
    );
}

#[derive(Component)]
pub struct HeldTorch {
    pub on: bool,
    /// Whether the level's condition held on the last tick.
    is_needed: bool,
}

impl HeldTorch {
    pub fn new(level: &Level, flags: &Flags) -> Self {
        let is_needed = level.environment.torch.needed.as_ref().is_some_and(|needed| flags.allow(needed));
        Self { on: is_needed, is_needed }
    }
}

fn switch_by_condition(level: CurrentLevel, flags: Res<StoryFlags>, mut torches: Query<&mut HeldTorch>) {
    let fresh = || HeldTorch::new(&level, &flags);
    for mut torch in torches.iter_mut().filter(|torch| torch.is_needed != fresh().is_needed) {
        *torch = fresh();
    }
}

fn switch_by_key(mut torches: Query<&mut HeldTorch>, audio: SoundPlayer) {
    for mut torch in &mut torches {
        torch.on = !torch.on;
        audio.cue(Cue::Torch, Spatial::CENTRED);
    }
}
