//! Turns and moves the player. How a body meets walls is `world::body`'s business.

use bevy::prelude::*;

use super::hud::{Briefing, HeldMap};
use super::interlude::Interlude;
use super::spawn::stay_put;
use super::workbench::is_flying;
use super::{Mobile, Placed, Solids, on_foot};
use crate::audio::Spatial;
use crate::game::assets::ViewRequest;
use crate::game::controls::{Controls, pressed};
use crate::game::journey::Arrived;
use crate::game::schedule::Tick;
use crate::game::speakers::Speakers;
use crate::world::level::Level;
use crate::world::map::{BODY_RADIUS, CROUCHED_HEIGHT, STANDING_HEIGHT};
use crate::world::math::{Pose, TICK_SECONDS};
use crate::world::physics::{Body, MoveIntent, floor_and_ceiling, nearest_open_place};
use crate::world::player::{Button, DEFAULT_EYE_HEIGHT, Head};
use crate::world::sound::Cue;

const TURN_DEGREES_PER_SECOND: f32 = 120.0;
const LOOK_DEGREES_PER_SECOND: f32 = 75.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        (
            look_around,
            switch_torch.run_if(pressed(Button::Torch)),
            return_to_entrance.run_if(pressed(Button::ToEntrance)),
        )
            .chain()
            .in_set(Tick::Act)
            .run_if(on_foot),
    )
    .add_systems(FixedUpdate, walk.in_set(Tick::Move).run_if(on_foot).run_if(not(is_flying)));
}

#[derive(Component)]
pub struct Player;

#[derive(Component, Default, Deref, DerefMut)]
pub struct PlayerBody(Body);

/// Where the player came into the level.
#[derive(Component)]
pub struct Entrance(pub Pose);

/// The head at the last two ticks.
#[derive(Component)]
pub struct PlayerHead {
    pub now: Head,
    pub before: Head,
}

#[derive(Component)]
pub struct HeldTorch {
    pub on: bool,
}

#[derive(Bundle)]
pub struct PlayerBundle {
    markers: (Player, Mobile),
    placed: Placed,
    body: PlayerBody,
    head: PlayerHead,
    torch: HeldTorch,
    entrance: Entrance,
    bearings: (HeldMap, Briefing),
}

impl PlayerBundle {
    pub fn new(level: &Level, view: &ViewRequest) -> Self {
        let asked =
            view.at.map(|(point, z)| point.extend(z.unwrap_or_else(|| level.grid.default_height(point))));
        let pose = Pose {
            position: asked.unwrap_or(level.start.position),
            angle: view.angle.unwrap_or(level.start.angle),
        };
        let head = Head::new(view.eye_height.unwrap_or(DEFAULT_EYE_HEIGHT), view.pitch.unwrap_or(0.0));
        Self {
            markers: (Player, Mobile),
            placed: Placed::at(pose),
            body: default(),
            head: PlayerHead { now: head, before: head },
            torch: HeldTorch { on: level.environment.torch.starts_on },
            entrance: Entrance(pose),
            bearings: default(),
        }
    }
}

fn look_around(controls: Res<Controls>, mut players: Query<(&mut Placed, &mut PlayerHead)>) {
    let (mouse, steered) = (controls.look.get(), controls.turning() * TICK_SECONDS);
    for (mut placed, mut head) in &mut players {
        // The camera has shown the mouse's part already, so that part is not blended in again.
        placed.before.angle = placed.now.angle.turned(-mouse.x);
        placed.now.angle = placed.before.angle.turned(-steered.x * TURN_DEGREES_PER_SECOND);
        head.now.look_up(mouse.y);
        head.before = head.now;
        head.now.look_up(steered.y * LOOK_DEGREES_PER_SECOND);
        head.now.lift(controls.held.axis(Button::LowerEye, Button::RaiseEye));
    }
}

fn switch_torch(mut torches: Query<&mut HeldTorch>, speakers: Speakers) {
    for mut torch in &mut torches {
        torch.on = !torch.on;
        speakers.cue(Cue::Torch, Spatial::CENTRED);
    }
}

fn return_to_entrance(mut commands: Commands, mut players: Query<(&mut Placed, &mut PlayerBody, &Entrance)>) {
    for (mut placed, mut body, entrance) in &mut players {
        (*placed, *body) = (Placed::at(entrance.0), default());
        commands.insert_resource(Arrived::default());
        commands.add(stay_put);
    }
}

pub fn walk(
    (controls, interlude): (Res<Controls>, Res<Interlude>),
    solids: Solids,
    mut players: Query<(&mut Placed, &mut PlayerBody, &mut PlayerHead), With<Player>>,
) {
    let effort = MoveIntent {
        walk: controls.walking(),
        run: controls.held.contains(Button::Run),
        jump: controls.pressed(Button::Jump),
        crouch: controls.held.contains(Button::Crouch),
    };
    let effort = if interlude.is_on() { MoveIntent { crouch: effort.crouch, ..default() } } else { effort };
    let world = solids.surroundings();
    for (mut placed, mut body, mut head) in &mut players {
        let (from, was_airborne) = (placed.now.position, body.airborne);
        let feet = body.advance(from, placed.now.angle.direction(), effort, &world);
        let (_, ceiling) = floor_and_ceiling(&world.obstacles(feet.truncate(), BODY_RADIUS), feet);
        let took_a_step = !was_airborne && !body.airborne;
        head.now.follow(&body, feet - from, took_a_step, ceiling - feet.z);
        placed.now.position = feet;
    }
}

/// Moves a player whom a reload has walled in, or ducks one who is in a crawlway.
/// Being merely close to a wall is left alone.
pub fn escape_walls(solids: Solids, mut players: Query<(&mut Placed, &mut PlayerBody), With<Player>>) {
    const CORE_RADIUS: f32 = 0.01;
    let world = solids.surroundings();
    for (mut placed, mut body) in &mut players {
        let feet = placed.now.position;
        if world.has_room(feet, CORE_RADIUS, CROUCHED_HEIGHT) {
            body.crouched |= !world.has_room(feet, CORE_RADIUS, STANDING_HEIGHT);
        } else {
            let position = nearest_open_place(&world, feet, body.height(), world.grid.size().max_element());
            *placed = Placed::at(Pose { position, ..placed.now });
        }
    }
}
