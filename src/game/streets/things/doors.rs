//! Opens and shuts doors. `world::physics` decides what a door blocks.

use bevy::prelude::*;

use crate::game::schedule::{MoveStep, on_foot};
use crate::game::streets::components::{Appearance, InterpolatedPose, Locked, SlidingDoor};
use crate::game::streets::player::{Player, PlayerBody};
use crate::world::physics::Collider;

/// An automatic door opens for the player this near.
const AUTOMATIC_RANGE_CELLS: f32 = 1.2;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<StartedDoors>().add_systems(
        FixedUpdate,
        (open_automatic_doors, slide_doors).chain().in_set(MoveStep::Doors).run_if(on_foot),
    );
}

/// Where the doors are that began to open or shut in this tick, until `sounds` has played them.
#[derive(Resource, Default)]
pub struct StartedDoors(pub Vec<Vec3>);

fn open_automatic_doors(
    mut doors: Query<(&mut SlidingDoor, &Locked, &InterpolatedPose)>,
    players: Query<&InterpolatedPose, With<Player>>,
) {
    for (mut door, _, doorway) in doors.iter_mut().filter(|(door, locked, _)| door.automatic && !locked.now) {
        if players
            .iter()
            .any(|player| player.now.position.distance(doorway.now.position) < AUTOMATIC_RANGE_CELLS)
        {
            door.open();
        }
    }
}

fn slide_doors(
    mut doors: Query<(&mut SlidingDoor, &InterpolatedPose, &Appearance)>,
    players: Query<(&InterpolatedPose, &PlayerBody)>,
    mut started: ResMut<StartedDoors>,
) {
    for (mut door, doorway, figure) in doors.iter_mut().filter(|(door, ..)| !door.is_at_rest()) {
        let shut = Collider { figure, pose: doorway.now, openness: 0.0 };
        let blocked = players.iter().any(|(player, body)| shut.overlaps(player.now.position, body.height()));
        if door.advance(blocked) {
            started.0.push(doorway.now.position);
        }
    }
}
