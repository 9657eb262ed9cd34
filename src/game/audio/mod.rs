//! Sound: how systems reach the mixer, and how the mixer reaches the sound device.

mod output;
mod sound_player;

use bevy::prelude::*;

pub use self::sound_player::{SharedMixer, SoundPlayer, Sounds};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(sound_player::plugin);
}

pub(super) fn window_plugin(app: &mut App) {
    app.add_plugins(output::plugin);
}
