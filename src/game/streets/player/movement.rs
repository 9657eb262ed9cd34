//! Turns and moves the player. `world::physics` decides how the body meets walls.

use bevy::prelude::*;

use super::colliders::Colliders;
use super::cutaway::{Cutaway, is_camera_away};
use super::entity::{Player, PlayerBody, PlayerHead};
use crate::game::input::TickInput;
use crate::game::scene::Interlude;
use crate::game::schedule::{MoveStep, on_foot};
use crate::game::streets::components::InterpolatedPose;
use crate::game::streets::debug_view::is_flying;
use crate::world::map::BODY_RADIUS;
use crate::world::math::TICK_SECONDS;
use crate::world::physics::{MoveIntent, Surroundings};
use crate::world::player::Button;

const TURN_DEGREES_PER_SECOND: f32 = 120.0;

const LOOK_DEGREES_PER_SECOND: f32 = 75.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        (
            look_around.in_set(MoveStep::Look).run_if(not(is_camera_away)),
            walk.in_set(MoveStep::Player).run_if(not(is_flying)),
        )
            .run_if(on_foot),
    );
}

fn look_around(input: Res<TickInput>, mut players: Query<(&mut InterpolatedPose, &mut PlayerHead)>) {
    let (mouse, steered) = (input.look.get(), input.turning() * TICK_SECONDS);
    for (mut placed, mut head) in &mut players {
        // The camera has already shown the mouse's turn, so it goes into both poses and is not interpolated.
        placed.before.angle = placed.now.angle.turned(-mouse.x);
        placed.now.angle = placed.before.angle.turned(-steered.x * TURN_DEGREES_PER_SECOND);
        head.now.look_up(mouse.y);
        head.before = head.now;
        head.now.look_up(steered.y * LOOK_DEGREES_PER_SECOND);
        head.now.lift(input.axis(Button::LowerEye, Button::RaiseEye));
    }
}

fn walk(
    (input, interlude, cutaway): (Res<TickInput>, Res<Interlude>, Res<Cutaway>),
    colliders: Colliders,
    mut players: Query<(&mut InterpolatedPose, &mut PlayerBody, &mut PlayerHead), With<Player>>,
) {
    let intent = MoveIntent {
        walk: input.walking(),
        run: input.held.contains(Button::Run),
        jump: input.pressed(Button::Jump),
        crouch: input.held.contains(Button::Crouch),
    };
    let intent = if interlude.is_on() || cutaway.is_on() {
        MoveIntent { crouch: intent.crouch, ..default() }
    } else {
        intent
    };
    let world = colliders.collision_world();
    for (mut placed, mut body, mut head) in &mut players {
        let (from, was_airborne) = (placed.now.position, body.airborne);
        let feet = body.advance(from, placed.now.angle.direction(), intent, &mut Surroundings::new(&world));
        let (_, ceiling) = world.contacts(feet.truncate(), BODY_RADIUS).floor_and_ceiling(feet.z);
        let took_a_step = !was_airborne && !body.airborne;
        head.now.follow(&body, feet - from, took_a_step, ceiling - feet.z);
        placed.now.position = feet;
    }
}
