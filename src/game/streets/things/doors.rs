//! Opens and shuts doors. `world::physics` decides what a door blocks.

use bevy::prelude::*;

use crate::audio::Spatial;
use crate::game::audio::SoundPlayer;
use crate::game::schedule::{MoveStep, on_foot};
use crate::game::streets::components::{Appearance, InterpolatedPose, Locked, SlidingDoor};
use crate::game::streets::player::{Player, PlayerBody};
use crate::world::physics::Collider;
use crate::world::sound::Cue;

/// An automatic door opens for the player this near.
const AUTOMATIC_RANGE_CELLS: f32 = 1.2;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        (open_automatic_doors, slide_doors).chain().in_set(MoveStep::Doors).run_if(on_foot),
    );
}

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
    audio: SoundPlayer,
) {
    for (mut door, doorway, figure) in doors.iter_mut().filter(|(door, ..)| !door.is_at_rest()) {
        let shut = Collider { figure, pose: doorway.now, openness: 0.0 };
        let blocked = players.iter().any(|(player, body)| shut.overlaps(player.now.position, body.height()));
        if door.advance(blocked) {
            for (player, _) in &players {
                audio.cue(Cue::Door, Spatial::from_place(doorway.now.position, player.now));
            }
        }
    }
}
