//! What is particular to the title screen: a game's logo, its one line of menu, and the window's name.

use bevy::prelude::*;

use super::layout::{CHOICE_COLUMNS, SIDE, TITLE_ROW};
use crate::canvas::text::{FULL_WIDTH, LINE_HEIGHT, Pen, width, wrap};
use crate::canvas::{Colour, Frame};
use crate::game::scene::TitleGame;
use crate::game::schedule::Step;
use crate::world::story::Game;

const LOGO_ROW: i32 = 2;
const PIP_SPACING: i32 = 4;
const ACCENT: Colour = Colour::of('a');

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        name_window.in_set(Step::DrawMenu).run_if(resource_exists_and_changed::<TitleGame>),
    );
}

fn name_window(game: Res<TitleGame>, mut windows: Query<&mut Window>) {
    for mut window in &mut windows {
        window.title = game.title.replace(char::is_control, " ");
    }
}

pub fn draw_logo(frame: &mut Frame, game: &Game, seconds: f32) {
    if let Some(bitmap) = game.logo.as_ref().map(|logo| logo.bitmap(seconds)) {
        return frame.stamp(bitmap, IVec2::new((SIDE - bitmap.size().x as i32) / 2, LOGO_ROW), |_, _| true);
    }
    let scale = if game.title.split_whitespace().all(|word| width(word) * 2 <= FULL_WIDTH) { 2 } else { 1 };
    for (line, index) in wrap(&game.title, FULL_WIDTH / scale).iter().zip(0..) {
        Pen { colour: Colour::WHITE, scale }.write_centred(
            frame,
            LINE_HEIGHT + index * LINE_HEIGHT * scale,
            line,
        );
    }
}

/// The choice that the cursor is on, between two arrows, over a pip for each choice that there is.
pub fn draw_choice(frame: &mut Frame, label: &str, chosen: usize, count: usize) {
    Pen::new(ACCENT).write_shaded(frame, IVec2::new((SIDE - width(label)) / 2, TITLE_ROW), label);
    let reach = (SIDE / 2 - CHOICE_COLUMNS.start).max(width(label) / 2) + 3;
    Pen::new(Colour::WHITE).write_ending_at(frame, IVec2::new(SIDE / 2 - reach, TITLE_ROW), "◀");
    Pen::new(Colour::WHITE).write_outlined(frame, IVec2::new(SIDE / 2 + reach, TITLE_ROW), "▶");
    for index in 0..count {
        let left = SIDE / 2 + 1 + index as i32 * PIP_SPACING - count as i32 * PIP_SPACING / 2;
        let corner = IVec2::new(left, TITLE_ROW + LINE_HEIGHT + 1);
        frame.fill(corner - 1, IVec2::splat(4), Pen::OUTLINE);
        frame.fill(corner, IVec2::splat(2), if index == chosen { ACCENT } else { Colour::of('d') });
    }
}
