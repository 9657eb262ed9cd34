//! Flies the player through walls, for an author.

use bevy::prelude::*;

use super::colliders::Colliders;
use super::entity::{Player, PlayerBody, PlayerHead};
use super::unstick::escape_walls;
use crate::game::input::TickInput;
use crate::game::schedule::{MoveStep, on_foot};
use crate::game::streets::components::InterpolatedPose;
use crate::game::streets::debug_view::{DebugView, is_flying};
use crate::world::math::TICK_SECONDS;
use crate::world::player::Button;

const FLYING_CELLS_PER_SECOND: f32 = 3.0;

const HURRYING_PACE: f32 = 3.0;

pub(super) fn plugin(app: &mut App) {
    let has_stopped_flying = |debug: Res<DebugView>, mut was_flying: Local<bool>| {
        std::mem::replace(&mut *was_flying, debug.flying) && !debug.flying
    };
    app.init_resource::<DebugView>().add_systems(
        FixedUpdate,
        (stop_flying.run_if(has_stopped_flying), fly.run_if(is_flying))
            .chain()
            .in_set(MoveStep::Flying)
            .run_if(on_foot),
    );
}

fn fly(
    input: Res<TickInput>,
    mut players: Query<(&mut InterpolatedPose, &mut PlayerBody, &PlayerHead), With<Player>>,
) {
    let pace = if input.held.contains(Button::Run) { HURRYING_PACE } else { 1.0 };
    for (mut placed, mut body, head) in &mut players {
        let (ahead, walk) = (placed.now.angle.direction(), input.walking());
        let rise = input.axis(Button::Crouch, Button::Jump) + walk.y * head.now.pitch.to_radians().tan();
        let way = (ahead * walk.y + ahead.perp() * walk.x).extend(rise);
        placed.now.position += way * pace * FLYING_CELLS_PER_SECOND * TICK_SECONDS;
        *body = default();
    }
}

fn stop_flying(
    colliders: Colliders,
    mut players: Query<(&mut InterpolatedPose, &mut PlayerBody), With<Player>>,
) {
    for (mut placed, mut body) in &mut players {
        escape_walls(&colliders.collision_world(), &mut placed, &mut body);
    }
}
