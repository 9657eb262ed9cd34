//! Moves people, cats and cars along their routes.

use bevy::prelude::*;

use super::player::{PlayerBody, walk};
use super::{Appearance, CurrentLevel, Obstructs, Placed, on_foot};
use crate::game::schedule::Tick;
use crate::world::{Route, Solid};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, follow_routes.before(walk).in_set(Tick::Move).run_if(on_foot));
}

#[derive(Component)]
pub(super) struct Walker(pub Route);

fn follow_routes(
    level: Res<CurrentLevel>,
    mut walkers: Query<(&mut Walker, &mut Placed, Option<&Appearance>, Has<Obstructs>)>,
    players: Query<(&Placed, &PlayerBody), Without<Walker>>,
) {
    for (mut walker, mut placed, figure, obstructs) in &mut walkers {
        let mut route = walker.0.clone();
        let pose = route.advance(placed.now, &level.grid);
        // A solid walker waits for the player rather than running them over.
        let blocked = figure.filter(|_| obstructs).is_some_and(|figure| {
            let solid = Solid { figure, pose, openness: 0.0 };
            players.iter().any(|(player, body)| solid.overlaps(player.now.position, body.height()))
        });
        if !blocked {
            (walker.0, placed.now) = (route, pose);
        }
    }
}
