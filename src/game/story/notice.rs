//! Holds a short message, such as what the player has just been given, for a few seconds.

use bevy::prelude::*;

use crate::game::schedule::Tick;
use crate::world::math::TICKS_PER_SECOND;

const SHOWN_TICKS: u32 = 3 * TICKS_PER_SECOND;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notice>().add_systems(FixedUpdate, count_down.in_set(Tick::Begin));
}

#[derive(Resource, Default)]
pub struct Notice {
    pub lines: Vec<String>,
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
