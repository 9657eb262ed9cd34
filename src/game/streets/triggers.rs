//! Starts a legend entry's `on_enter` when the player steps into its cells.

use bevy::prelude::*;

use super::player::Player;
use super::scripts::{Scripts, run_scripts};
use super::workbench::is_flying;
use super::{Placed, on_foot};
use crate::game::schedule::Tick;
use crate::world::math::cell_of;
use crate::world::story::Trigger;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        spring_triggers
            .after(super::using::use_it)
            .before(run_scripts)
            .in_set(Tick::Tell)
            .run_if(on_foot)
            .run_if(not(is_flying)),
    );
}

#[derive(Component)]
pub struct OnEnter {
    trigger: Trigger,
    holds_player: bool,
}

impl OnEnter {
    pub fn new(trigger: Trigger) -> Self {
        Self { trigger, holds_player: false }
    }

    /// Returns whether the player has just come in.
    fn follow(&mut self, player: &Placed) -> bool {
        let holds_player = self.trigger.cells.contains(&cell_of(player.now.position.truncate()));
        !std::mem::replace(&mut self.holds_player, holds_player) && holds_player
    }
}

fn spring_triggers(
    players: Query<&Placed, With<Player>>,
    mut triggers: Query<(Entity, &mut OnEnter)>,
    mut scripts: Scripts,
) {
    let Ok(player) = players.get_single() else { return };
    for (entity, mut on_enter) in &mut triggers {
        if on_enter.follow(player) {
            scripts.start(entity, &on_enter.trigger.actions, None);
        }
    }
}

/// A player who was put back where they stood has not stepped anywhere.
pub fn disarm_underfoot(players: Query<&Placed, With<Player>>, mut triggers: Query<&mut OnEnter>) {
    for player in &players {
        triggers.iter_mut().for_each(|mut on_enter| _ = on_enter.follow(player));
    }
}
