//! Starts the actions that need no key: a cell's `on_enter`, a thing's `on_touch`, and the level's timers.

use bevy::prelude::*;

use super::scripts::Scripts;
use crate::game::scene::{StoryFlags, is_free};
use crate::game::schedule::StoryStep;
use crate::game::streets::{
    Appearance, EnterTrigger, InterpolatedPose, LastPlace, LevelTimer, Present, Touchable, is_flying,
};
use crate::world::physics::Collider;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        (count_timers.run_if(is_free), (touch_things, enter_cells).chain().run_if(not(is_flying)))
            .chain()
            .in_set(StoryStep::Triggers),
    );
}

fn count_timers(flags: Res<StoryFlags>, mut timers: Query<(Entity, &mut LevelTimer)>, mut scripts: Scripts) {
    for (entity, mut counting) in &mut timers {
        let holds = flags.allow(&counting.timer.condition);
        if holds && counting.timer.is_due(counting.ticks) {
            scripts.start(entity, &counting.timer.actions, None);
        }
        counting.ticks = if holds { counting.ticks.saturating_add(1) } else { 0 };
    }
}

fn touch_things(
    players: Query<(&InterpolatedPose, &LastPlace)>,
    mut things: Query<(Entity, &mut Touchable, &Appearance, &InterpolatedPose, &Present)>,
    mut scripts: Scripts,
) {
    let Ok((player, last_place)) = players.get_single() else { return };
    for (entity, mut touchable, figure, placed, present) in &mut things {
        let is_touched = present.0
            && Collider { figure, pose: placed.now, openness: 0.0 }.is_touched_from(player.now.position);
        // As with a cell, a player who is put there has not walked into it, except at the level's start.
        let was_touched = touchable.is_touched.replace(is_touched).unwrap_or(last_place.0.is_some());
        if is_touched && !was_touched {
            scripts.start(entity, &touchable.interaction.on_touch, touchable.interaction.name.clone());
        }
    }
}

fn enter_cells(
    mut players: Query<(&InterpolatedPose, &mut LastPlace)>,
    triggers: Query<(Entity, &EnterTrigger)>,
    mut scripts: Scripts,
) {
    for (player, mut last_place) in &mut players {
        let previous = last_place.0.replace(player.now.position);
        for (entity, trigger) in &triggers {
            if trigger.contains(player.now.position) && previous.is_none_or(|feet| !trigger.contains(feet)) {
                scripts.start(entity, &trigger.actions, None);
            }
        }
    }
}
