//! Advances the interlude: types out the line on screen, turns its pages when the player presses Use, and
//! counts the fade before a `Go`.

use bevy::prelude::*;

use crate::audio::Spatial;
use crate::game::audio::SoundPlayer;
use crate::game::input::TickInput;
use crate::game::scene::Interlude;
use crate::game::schedule::StoryStep;
use crate::world::player::Button;
use crate::world::sound::Cue;

const LETTERS_A_BLIP: usize = 5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, advance_interlude.in_set(StoryStep::Dialogue));
}

fn advance_interlude(controls: Res<TickInput>, audio: SoundPlayer, mut interlude: ResMut<Interlude>) {
    let is_spoken = matches!(*interlude, Interlude::Line { name: Some(_), .. });
    match &mut *interlude {
        Interlude::Line { speech, .. } | Interlude::Ending(speech) => {
            if is_spoken && !speech.is_page_whole() && speech.letters_shown().is_multiple_of(LETTERS_A_BLIP) {
                audio.cue(Cue::Talk, Spatial::CENTRED);
            }
            if controls.pressed(Button::Use) && speech.skip() {
                *interlude = Interlude::None;
            } else {
                speech.advance();
            }
        }
        Interlude::Leaving { ticks, .. } => *ticks += 1,
        Interlude::None => {}
    }
}
