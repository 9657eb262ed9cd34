//! The hour and the season over the exhibit. The player can stop and wind them, and they wait while on foot.

use bevy::prelude::*;

use crate::game::input::TickInput;
use crate::game::scene::LiveScreen;
use crate::game::schedule::{MoveStep, orbiting};
use crate::world::island::Calendar;
use crate::world::math::{TICK_SECONDS, TICKS_PER_SECOND};
use crate::world::player::Button;

/// While it is wound, time passes this many times as fast: a day takes four seconds.
const WINDING_SPEED: i32 = 18;
const CYCLE_TICKS: i32 = (Calendar::CYCLE_SECONDS * TICKS_PER_SECOND) as i32;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, pass_time.in_set(MoveStep::Turntable).run_if(orbiting));
}

#[derive(Component, Default)]
pub struct TimeOfDay {
    ticks: i32,
    pub is_stopped: bool,
}

impl TimeOfDay {
    pub fn calendar(&self) -> Calendar {
        Calendar::after(self.ticks as f32 * TICK_SECONDS)
    }
}

fn pass_time(input: Res<TickInput>, mut times: Query<(&mut TimeOfDay, Has<LiveScreen>)>) {
    let winding = input.axis(Button::Earlier, Button::Later) as i32;
    for (mut time, has_television) in &mut times {
        // A television takes the same button for itself.
        time.is_stopped ^= input.pressed(Button::Power) && !has_television;
        let step = if winding == 0 { i32::from(!time.is_stopped) } else { winding * WINDING_SPEED };
        time.ticks = (time.ticks + step).rem_euclid(CYCLE_TICKS);
    }
}
