//! Repeats a direction that is held: one step, a pause, and then more steps.

use std::time::Duration;

use bevy::prelude::*;

use crate::game::input::Devices;
use crate::game::settings::{Binding, MENU_DOWN, MENU_LEFT, MENU_RIGHT, MENU_UP};

const STICK_PUSH: f32 = 0.5;

const REPEAT_DELAY: Duration = Duration::from_millis(400);

const REPEAT_INTERVAL: Duration = Duration::from_millis(90);

#[derive(Default)]
pub struct KeyRepeat {
    /// `None` on the first frame, when a direction that is already held was meant for walking.
    held: Option<IVec2>,
    due: Option<Duration>,
}

impl KeyRepeat {
    /// x is to the right, and y down.
    pub fn step(&mut self, devices: &Devices, now: Duration) -> IVec2 {
        let way = |is_down: &dyn Fn(&Binding) -> bool| {
            let axis = |less, more| i32::from(is_down(&more)) - i32::from(is_down(&less));
            IVec2::new(axis(MENU_LEFT, MENU_RIGHT), axis(MENU_UP, MENU_DOWN))
        };
        let tilt = (devices.left_stick() * Vec2::new(1.0, -1.0) / STICK_PUSH).as_ivec2();
        let (tapped, held) = (
            way(&|binding| devices.tapped(binding)),
            (way(&|binding| devices.held(binding)) + tilt).signum(),
        );
        let before = self.held.replace(held).unwrap_or(held);
        // Releasing one of two held directions must not count as pressing the other.
        let pushed = IVec2::select(held.cmpne(before), held, IVec2::ZERO);
        let step = if tapped == IVec2::ZERO { pushed } else { tapped };
        if step != IVec2::ZERO || held != before {
            self.due = (step != IVec2::ZERO).then_some(now + REPEAT_DELAY);
            return step;
        }
        if self.due.is_none_or(|due| now < due) {
            return IVec2::ZERO;
        }
        self.due = Some(now + REPEAT_INTERVAL);
        held
    }
}
