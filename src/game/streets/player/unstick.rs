//! Gets the player out of walls after a reload, a resumed save or a flight, and back to the entrance on request.

use bevy::prelude::*;

use super::colliders::Colliders;
use super::entity::{Entrance, LastPlace, Player, PlayerBody};
use crate::game::input::pressed;
use crate::game::scene::{FadeIn, LevelAsset, SceneEntry, SpawnPoint};
use crate::game::schedule::{Load, LoadScene, MoveStep, on_foot};
use crate::game::streets::components::InterpolatedPose;
use crate::game::streets::debug_view::DebugView;
use crate::world::map::{CROUCHED_HEIGHT, STANDING_HEIGHT};
use crate::world::math::Pose;
use crate::world::physics::{Body, CollisionWorld, nearest_open_place};
use crate::world::player::Button;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(LoadScene, settle_player.in_set(Load::Player)).add_systems(
        FixedUpdate,
        return_to_entrance.in_set(MoveStep::Teleport).run_if(on_foot).run_if(pressed(Button::ToEntrance)),
    );
}

type PlayerParts<'a> = (&'a mut InterpolatedPose, &'a mut PlayerBody, &'a mut LastPlace, &'a Entrance);

/// A player who has only just spawned at a start or a spot is left exactly where they were put.
fn settle_player(
    entry: Option<Res<SceneEntry>>,
    (colliders, debug): (Colliders, Res<DebugView>),
    levels: Query<Ref<Handle<LevelAsset>>, Changed<Handle<LevelAsset>>>,
    mut players: Query<PlayerParts, With<Player>>,
) {
    let is_resuming = entry.is_some_and(|entry| matches!(entry.spawn, SpawnPoint::Checkpoint { .. }));
    if !levels.iter().any(|level| is_resuming || !level.is_added()) {
        return;
    }
    for (mut placed, mut body, mut last_place, _) in &mut players {
        if !debug.flying {
            escape_walls(&colliders.collision_world(), &mut placed, &mut body);
        }
        last_place.0 = Some(placed.now.position);
    }
}

fn return_to_entrance(
    colliders: Colliders,
    mut fade: ResMut<FadeIn>,
    mut players: Query<PlayerParts, With<Player>>,
) {
    for (mut placed, mut body, mut last_place, entrance) in &mut players {
        (*placed, *body, *fade) = (InterpolatedPose::at(entrance.0), default(), FadeIn::START);
        escape_walls(&colliders.collision_world(), &mut placed, &mut body);
        last_place.0 = Some(placed.now.position);
    }
}

/// Moves a player who is inside a wall, or crouches one who is in a crawlway. One who is merely close to
/// a wall stays.
pub fn escape_walls(world: &CollisionWorld, placed: &mut InterpolatedPose, body: &mut Body) {
    const CORE_RADIUS: f32 = 0.01;
    let feet = placed.now.position;
    if world.has_room(feet, CORE_RADIUS, CROUCHED_HEIGHT) {
        body.crouched |= !world.has_room(feet, CORE_RADIUS, STANDING_HEIGHT);
    } else {
        let position = nearest_open_place(world, feet, body.height(), world.grid.size().max_element());
        *placed = InterpolatedPose::at(Pose { position, ..placed.now });
    }
}
