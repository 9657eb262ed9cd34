//! Starts a legend entry's `on_enter` when the player steps into its cells.

use bevy::prelude::*;

use super::scripts::Scripts;
use crate::game::schedule::StoryStep;
use crate::game::streets::{EnterTrigger, InterpolatedPose, LastCell, is_flying};
use crate::world::math::cell_of;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, fire_triggers.in_set(StoryStep::Triggers).run_if(not(is_flying)));
}

fn fire_triggers(
    mut players: Query<(&InterpolatedPose, &mut LastCell)>,
    triggers: Query<(Entity, &EnterTrigger)>,
    mut scripts: Scripts,
) {
    for (player, mut last_cell) in &mut players {
        let cell = cell_of(player.now.position.truncate());
        let previous = last_cell.0.replace(cell);
        for (entity, trigger) in &triggers {
            if trigger.cells.contains(&cell)
                && previous.is_none_or(|previous| !trigger.cells.contains(&previous))
            {
                scripts.start(entity, &trigger.actions, None);
            }
        }
    }
}
