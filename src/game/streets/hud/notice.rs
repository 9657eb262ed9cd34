//! A few words in mid-screen: the name of a level on coming into it, or what has just been given.

use bevy::prelude::*;

use crate::canvas::Colour;
use crate::canvas::text::{FULL_WIDTH, Pen, width};
use crate::game::journey::{Arrived, FADE_TICKS};
use crate::game::schedule::Tick;
use crate::game::screen::Framebuffer;
use crate::game::streets::CurrentLevel;
use crate::world::math::TICKS_PER_SECOND;

const SHOWN_TICKS: u32 = 3 * TICKS_PER_SECOND;
const NAME_ROW: i32 = 42;
const NOTICE_ROW: i32 = 29;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notice>().add_systems(FixedUpdate, count_down.in_set(Tick::Begin));
}

#[derive(Resource, Default)]
pub struct Notice {
    lines: Vec<String>,
    ticks_left: u32,
}

impl Notice {
    pub fn show(&mut self, line: String) {
        self.lines.push(line);
        self.ticks_left = SHOWN_TICKS;
    }
}

fn count_down(mut notice: ResMut<Notice>) {
    notice.ticks_left = notice.ticks_left.saturating_sub(1);
    if notice.ticks_left == 0 {
        notice.lines.clear();
    }
}

pub fn draw_notice(
    (level, notice, arrived): (Res<CurrentLevel>, Res<Notice>, Option<Res<Arrived>>),
    mut screen: ResMut<Framebuffer>,
) {
    let is_new = arrived.is_some_and(|arrived| {
        arrived.from_another_level && (FADE_TICKS..SHOWN_TICKS).contains(&arrived.ticks_ago)
    });
    if let Some(name) = level.name.as_ref().filter(|_| is_new) {
        match width(name) * 2 <= FULL_WIDTH {
            true => Pen { colour: Colour::WHITE, scale: 2 }.write_centred(&mut screen, NAME_ROW, name),
            false => _ = Pen::new(Colour::WHITE).write_paragraph(&mut screen, NAME_ROW, name),
        }
    }
    Pen::new(Colour::of('q')).write_paragraph(&mut screen, NOTICE_ROW, &notice.lines.join("\n"));
}
