//! A few lines at the foot of the screen that say what can be done, or what was, and then fade.

use std::time::Duration;

use bevy::prelude::*;

use super::menu::Menu;
use crate::canvas::text::{LINE_HEIGHT, Pen, wrap};
use crate::canvas::{Colour, SIZE, dither};
use crate::game::schedule::{Mode, Step};
use crate::game::screen::{Screen, in_full_style};
use crate::game::television::Set;
use crate::game::turntable::{Exhibit, Grown};

const SHOWN_FOR: Duration = Duration::from_secs(6);
const FADE_SECONDS: f32 = 0.6;
const LETTERS_A_LINE: usize = 31;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hint>().add_systems(
        Update,
        (choose_hint.run_if(in_full_style), draw_hint)
            .chain()
            .in_set(Step::DrawOverlay)
            .run_if(in_state(Menu::Closed)),
    );
}

#[derive(Resource, Default)]
pub(super) struct Hint {
    lines: Vec<String>,
    left: Duration,
}

impl Hint {
    pub fn show(&mut self, text: &str) {
        *self = Self { lines: wrap(text, LETTERS_A_LINE), left: SHOWN_FOR };
    }
}

/// Shows the controls whenever they change. A level has none, so that its author sees only the level.
fn choose_hint(
    mode: Res<State<Mode>>,
    exhibits: Query<(Has<Grown>, Has<Set>), With<Exhibit>>,
    mut hint: ResMut<Hint>,
    mut last: Local<&'static str>,
) {
    let text = match (mode.get(), exhibits.get_single()) {
        (_, Err(_)) => "",
        (Mode::Streets, _) => "WASD walk  Space jump\nL back up  Esc help",
        (_, Ok((true, _))) => "Arrows turn  Z X zoom  WASD pan\nSpace new  L land  P save",
        (_, Ok((_, true))) => "E next channel  Q on and off",
        _ => "Arrows turn  Z X zoom\nWASD pan  L land",
    };
    if std::mem::replace(&mut *last, text) != text {
        hint.show(text);
    }
}

fn draw_hint(time: Res<Time<Real>>, mut hint: ResMut<Hint>, mut screen: ResMut<Screen>) {
    hint.left = hint.left.saturating_sub(time.delta());
    if hint.left.is_zero() {
        return;
    }
    let mut written = screen.clone();
    for (line, from_foot) in hint.lines.iter().rev().zip(1..) {
        Pen::new(Colour::WHITE).write_centred(&mut written, SIZE as i32 - 1 - from_foot * LINE_HEIGHT, line);
    }
    let strength = hint.left.as_secs_f32() / FADE_SECONDS;
    for (column, pixels) in screen.columns.iter_mut().enumerate() {
        for (row, pixel) in
            pixels.iter_mut().enumerate().filter(|(row, _)| dither(column, *row) + 0.5 < strength)
        {
            *pixel = written.columns[column][row];
        }
    }
}
