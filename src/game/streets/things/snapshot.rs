//! Records the poses of moving things and the timers' counts, so that a save or a reload can restore them.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::game::streets::components::{InterpolatedPose, LevelTimer, PlacedAt, ThingIndex, Walker};
use crate::world::save::{LevelState, MovedThing};

/// Moving things beyond this many are not recorded, or a save could exceed the limit on the values in a file.
const MOST_MOVED: usize = 4096;

#[derive(SystemParam)]
pub struct LevelSnapshot<'w, 's> {
    things: Query<
        'w,
        's,
        (&'static ThingIndex, &'static PlacedAt, &'static InterpolatedPose, Option<&'static Walker>),
    >,
    timers: Query<'w, 's, &'static LevelTimer>,
}

impl LevelSnapshot<'_, '_> {
    pub fn take(&self) -> LevelState {
        let mut things: Vec<_> = self.things.iter().collect();
        things.sort_by_key(|(index, ..)| index.0);
        let moved = things.into_iter().take(MOST_MOVED).map(|(_, placed, pose, walker)| MovedThing {
            placed: placed.0,
            now: pose.now,
            next_stop: walker.map_or(0, |walker| walker.0.next_stop()),
        });
        let mut timers = vec![0; self.timers.iter().len()];
        self.timers.iter().for_each(|timer| timers[timer.index] = timer.ticks);
        LevelState { moved: moved.collect(), timers }
    }
}
