//! Advances the interlude: types out the line on screen, turns its pages when the player presses Use,
//! takes the answer to a question, and counts the fade before a `Go`.

use bevy::prelude::*;

use super::scripts::RunningScript;
use crate::audio::Spatial;
use crate::game::audio::SoundPlayer;
use crate::game::input::TickInput;
use crate::game::scene::{Choice, Interlude};
use crate::game::schedule::StoryStep;
use crate::world::player::Button;
use crate::world::sound::Cue;

const LETTERS_A_BLIP: usize = 5;
/// No answer is taken this soon after the answers appear, since the player may only be hurrying the line along.
const ANSWER_DELAY_TICKS: u32 = 15;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, (take_answer, advance_interlude).chain().in_set(StoryStep::Dialogue));
}

fn take_answer(
    input: Res<TickInput>,
    audio: SoundPlayer,
    mut interlude: ResMut<Interlude>,
    mut scripts: Query<&mut RunningScript>,
) {
    let Interlude::Line { speech, choice: Some(choice), .. } = &mut *interlude else { return };
    if !speech.is_whole() {
        return;
    }
    let Choice { question, offered, cursor, ticks_shown, script } = choice;
    *ticks_shown = ticks_shown.saturating_add(1);
    *cursor = (*cursor as i32 + input.list_step()).rem_euclid(offered.len() as i32) as usize;
    let is_chosen = input.pressed(Button::Use) && *ticks_shown > ANSWER_DELAY_TICKS;
    if is_chosen || input.list_step() != 0 {
        audio.cue(Cue::Menu, Spatial::CENTRED);
    }
    if is_chosen && let Ok(mut running) = scripts.get_mut(*script) {
        running.script.insert(question.answers[offered[*cursor].0].then.clone());
        *interlude = Interlude::None;
    }
}

fn advance_interlude(input: Res<TickInput>, audio: SoundPlayer, mut interlude: ResMut<Interlude>) {
    let is_spoken = matches!(*interlude, Interlude::Line { name: Some(_), .. });
    let needs_answer = interlude.choice().is_some();
    match &mut *interlude {
        Interlude::Line { speech, .. } | Interlude::Ending(speech) => {
            if is_spoken && !speech.is_page_whole() && speech.letters_shown().is_multiple_of(LETTERS_A_BLIP) {
                audio.cue(Cue::Talk, Spatial::CENTRED);
            }
            if input.pressed(Button::Use) && speech.skip() && !needs_answer {
                *interlude = Interlude::None;
            } else {
                speech.advance();
            }
        }
        Interlude::Leaving { ticks, .. } => *ticks += 1,
        Interlude::None => {}
    }
}
