//! The box that a line and its answers appear in, and the card that ends the game.

use bevy::prelude::*;

use crate::canvas::text::{LINE_HEIGHT, Pen, width};
use crate::canvas::{Colour, Frame, SIZE};
use crate::game::display::Framebuffer;
use crate::game::input::ButtonNames;
use crate::game::scene::{Choice, CurrentGame, Interlude, is_free};
use crate::game::schedule::{HudLayer, on_foot};
use crate::world::math::TICKS_PER_SECOND;
use crate::world::player::Button;
use crate::world::story::Speech;

const SIDE: i32 = SIZE as i32;
const MOST_ANSWERS_IN_VIEW: usize = 5;
const PAPER: Colour = Colour::of('h');
const EDGE: Colour = Colour::of('d');
const ACCENT: Colour = Colour::of('a');

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_speech.in_set(HudLayer::Speech).run_if(not(is_free).and_then(on_foot)));
}

fn draw_speech(
    (interlude, game, names): (Res<Interlude>, Res<CurrentGame>, Res<ButtonNames>),
    mut screen: ResMut<Framebuffer>,
) {
    let key = format!("{} ▶", names.of(Button::Use));
    match &*interlude {
        Interlude::Line { speech, name, choice, .. } => draw_line(
            &mut screen,
            speech,
            name.as_deref(),
            choice.as_ref().filter(|_| speech.is_whole()),
            &key,
        ),
        Interlude::Ending(speech) => {
            draw_ending(&mut screen, speech, game.ticks_played / TICKS_PER_SECOND, &key)
        }
        _ => {}
    }
}

fn draw_line(frame: &mut Frame, speech: &Speech, name: Option<&str>, choice: Option<&Choice>, key: &str) {
    let answers = choice.map_or(0, |choice| choice.offered.len().min(MOST_ANSWERS_IN_VIEW));
    let height = (speech.page().len() + answers) as i32 * LINE_HEIGHT + 7;
    let top = SIDE - 1 - height;
    let tab = |frame: &mut Frame, left: i32, text: &str| {
        panel(frame, IVec2::new(left, top - 10), IVec2::new(width(text) + 6, 12));
        frame.fill(IVec2::new(left + 1, top), IVec2::new(width(text) + 4, 2), PAPER);
        Pen::new(ACCENT).write(frame, IVec2::new(left + 3, top - 7), text);
    };
    panel(frame, IVec2::new(1, top), IVec2::new(SIDE - 2, height));
    if let Some(name) = name {
        tab(frame, 4, name);
    }
    if speech.is_page_whole() {
        tab(frame, SIDE - 10 - width(key), key);
    }
    // Narration, which has no speaker, is in another colour.
    let pen = Pen::new(if name.is_some() { Colour::WHITE } else { Colour::of('f') });
    for (line, index) in speech.shown().zip(0..) {
        pen.write(frame, IVec2::new(5, top + 4 + index * LINE_HEIGHT), line);
    }
    if let Some(choice) = choice {
        draw_answers(frame, choice, top + 5 + speech.page().len() as i32 * LINE_HEIGHT);
    }
}

fn draw_answers(frame: &mut Frame, choice: &Choice, top: i32) {
    let Choice { offered, cursor, .. } = choice;
    let first = cursor
        .saturating_sub(MOST_ANSWERS_IN_VIEW / 2)
        .min(offered.len().saturating_sub(MOST_ANSWERS_IN_VIEW));
    for (index, (_, text)) in offered.iter().enumerate().skip(first).take(MOST_ANSWERS_IN_VIEW) {
        let row = top + (index - first) as i32 * LINE_HEIGHT;
        let has_more_beyond = index == first && index > 0
            || index + 1 == first + MOST_ANSWERS_IN_VIEW && index + 1 < offered.len();
        let (pen, mark) = match () {
            () if index == *cursor => (Pen::new(ACCENT), "▶"),
            () => (Pen::new(EDGE), if has_more_beyond { "…" } else { "" }),
        };
        pen.write(frame, IVec2::new(5, row), mark);
        pen.write(frame, IVec2::new(12, row), text);
    }
}

/// The closing card stays at the foot of the screen, to leave the last scene in view.
fn draw_ending(frame: &mut Frame, speech: &Speech, seconds: u32, key: &str) {
    let top = SIDE - 14 - speech.page().len() as i32 * LINE_HEIGHT;
    frame.recolour(IVec2::new(0, top - 4), IVec2::splat(SIDE), |colour| colour.darker_by(3));
    for ((shown, whole), index) in speech.shown().zip(speech.page()).zip(0..) {
        let corner = IVec2::new((SIDE - width(whole)) / 2, top + index * LINE_HEIGHT);
        Pen::new(Colour::WHITE).write_outlined(frame, corner, shown);
    }
    if speech.is_page_whole() {
        let (pen, row) = (Pen::new(ACCENT), SIDE - 10);
        Pen::new(Colour::of('6')).write_outlined(
            frame,
            IVec2::new(4, row),
            &format!("{}:{:02}", seconds / 60, seconds % 60),
        );
        pen.write_centred(frame, row, "THE END");
        pen.write_ending_at(frame, IVec2::new(SIDE - 4, row), key);
    }
}

fn panel(frame: &mut Frame, corner: IVec2, size: IVec2) {
    frame.fill(corner + IVec2::X, size - IVec2::X * 2, EDGE);
    frame.fill(corner + IVec2::Y, size - IVec2::Y * 2, EDGE);
    frame.fill(corner + 1, size - 2, PAPER);
}
