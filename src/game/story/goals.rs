//! Finds the current goal, and decides when to remind the player of it.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::audio::Spatial;
use crate::game::audio::SoundPlayer;
use crate::game::scene::{CurrentGame, StoryFlags, is_free};
use crate::game::schedule::{Mode, StoryStep};
use crate::game::streets::{CurrentLevel, InterpolatedPose, Player};
use crate::world::math::TICKS_PER_SECOND;
use crate::world::sound::Cue;
use crate::world::story::Goal;

/// A new goal waits this long, so that it does not cover a level's first frames.
const DELAY_TICKS: u32 = TICKS_PER_SECOND / 2;
const SHOWN_TICKS: u32 = 6 * TICKS_PER_SECOND;
const REMINDER_TICKS: u32 = 2 * TICKS_PER_SECOND;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<GoalTimer>()
        .add_systems(OnEnter(Mode::Streets), |mut timer: ResMut<GoalTimer>| *timer = default())
        .add_systems(FixedUpdate, time_goal.in_set(StoryStep::Goals).run_if(is_free));
}

#[derive(SystemParam)]
pub struct CurrentGoal<'w, 's> {
    level: CurrentLevel<'w, 's>,
    game: Res<'w, CurrentGame>,
    flags: Res<'w, StoryFlags>,
}

impl CurrentGoal<'_, '_> {
    pub fn get(&self) -> Option<&Goal> {
        self.level.get().filter(|_| !self.game.finished)?.story.goal(&self.flags)
    }
}

/// How long the goal has been current, and how long the player has stood still.
#[derive(Resource, Default)]
pub struct GoalTimer {
    text: Option<Arc<str>>,
    ticks: u32,
    ticks_still: u32,
}

impl GoalTimer {
    pub fn shows_pointer(&self) -> bool {
        self.ticks >= DELAY_TICKS
    }

    pub fn shows_text(&self) -> bool {
        self.shows_pointer() && (self.ticks < SHOWN_TICKS || self.ticks_still >= REMINDER_TICKS)
    }
}

fn time_goal(
    goal: CurrentGoal,
    players: Query<&InterpolatedPose, With<Player>>,
    mut timer: ResMut<GoalTimer>,
    audio: SoundPlayer,
) {
    let text = goal.get().map(|goal| goal.text.clone());
    if timer.text != text {
        (timer.text, timer.ticks) = (text, 0);
    }
    timer.ticks += 1;
    let is_still = players.iter().all(|player| player.now.position == player.before.position);
    timer.ticks_still = if is_still { timer.ticks_still + 1 } else { 0 };
    if timer.ticks == DELAY_TICKS && timer.text.is_some() {
        audio.cue(Cue::Goal, Spatial::CENTRED);
    }
}
