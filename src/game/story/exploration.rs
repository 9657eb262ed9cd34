//! Marks the cells that the player has seen, for the map.

use bevy::prelude::*;

use crate::game::scene::{Clock, CurrentGame, ExploredMaps};
use crate::game::schedule::{Tick, on_foot};
use crate::game::streets::{CurrentLevel, InterpolatedPose, Player};
use crate::world::player::DEFAULT_EYE_HEIGHT;

const INTERVAL_TICKS: u32 = 10;

pub(super) fn plugin(app: &mut App) {
    let is_due = |clock: Res<Clock>| clock.ticks % INTERVAL_TICKS == 1;
    app.add_systems(FixedUpdate, mark_seen_cells.in_set(Tick::React).run_if(on_foot).run_if(is_due));
}

fn mark_seen_cells(
    level: CurrentLevel,
    game: Res<CurrentGame>,
    players: Query<&InterpolatedPose, With<Player>>,
    mut maps: ResMut<ExploredMaps>,
) {
    for player in &players {
        let eye = player.now.position + Vec3::Z * DEFAULT_EYE_HEIGHT;
        maps.entry(game.file.clone()).or_default().look_around(eye, &level.grid);
    }
}
