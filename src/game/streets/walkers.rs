//! Moves people, cats and cars along their routes, and turns what spins or is spoken to.

use bevy::prelude::*;

use super::conditions::Present;
use super::interlude::Interlude;
use super::player::{Player, PlayerBody, walk};
use super::{Appearance, CurrentLevel, Obstructs, Placed, on_foot};
use crate::game::schedule::Tick;
use crate::world::map::Shape;
use crate::world::math::{Angle, Pose, TICK_SECONDS};
use crate::world::physics::{Collider, Route};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        (follow_routes, spin, face_listener).chain().before(walk).in_set(Tick::Move).run_if(on_foot),
    );
}

#[derive(Component)]
pub struct Walker(pub Route);

/// Degrees a second, anticlockwise.
#[derive(Component)]
pub struct Spin(pub f32);

fn follow_routes(
    (level, interlude): (Res<CurrentLevel>, Res<Interlude>),
    mut walkers: Query<(Entity, &mut Walker, &mut Placed, &Present, Option<&Appearance>, Has<Obstructs>)>,
    players: Query<(&Placed, &PlayerBody), Without<Walker>>,
) {
    for (entity, mut walker, mut placed, present, figure, obstructs) in &mut walkers {
        if !present.0 || interlude.is_spoken_by(entity) {
            continue;
        }
        let mut route = walker.0.clone();
        let pose = route.advance(placed.now, &level.grid);
        // A solid walker waits for the player rather than running them over.
        let blocked = figure.filter(|_| obstructs).is_some_and(|figure| {
            let solid = Collider { figure, pose, openness: 0.0 };
            players.iter().any(|(player, body)| solid.overlaps(player.now.position, body.height()))
        });
        if !blocked {
            (walker.0, placed.now) = (route, pose);
        }
    }
}

fn spin(mut things: Query<(&Spin, &mut Placed)>) {
    for (spin, mut placed) in &mut things {
        placed.now.angle = placed.now.angle.turned(spin.0 * TICK_SECONDS);
    }
}

fn face_listener(
    interlude: Res<Interlude>,
    mut things: Query<(&mut Placed, &Appearance), Without<Player>>,
    players: Query<&Placed, With<Player>>,
) {
    let Interlude::Line { speaker, .. } = *interlude else { return };
    let (Ok((mut placed, figure)), Ok(player)) = (things.get_mut(speaker), players.get_single()) else {
        return;
    };
    if let Shape::Sprite(_) = figure.shape {
        let angle = Angle::yaw_facing((player.now.position - placed.now.position).truncate());
        *placed = Placed::at(Pose { angle, ..placed.now });
    }
}
