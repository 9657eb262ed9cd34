//! Sound: how systems reach the mixer, and how the mixer reaches the sound device.

mod output;
mod page_output;
mod sound_player;

use bevy::prelude::*;

pub use self::sound_player::{SharedMixer, SoundPlayer, Sounds};
use crate::platform::page::page;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(sound_player::plugin);
}

pub(super) fn window_plugin(app: &mut App) {
    match page() {
        Some(page) => app.add_plugins(page_output::plugin(page)),
        None => app.add_plugins(output::plugin),
    };
}
