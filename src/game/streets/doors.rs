//! Slides doors open and shut. What a door blocks is `world::obstacle`'s business.

use bevy::prelude::*;

use super::player::{Player, PlayerBody, walk};
use super::{Appearance, Placed, on_foot};
use crate::audio::Spatial;
use crate::game::schedule::Tick;
use crate::game::speakers::Speakers;
use crate::world::physics::{Collider, Door};
use crate::world::sound::Cue;
use crate::world::story::Lock;

/// An automatic door opens for the player this near.
const NOTICE_CELLS: f32 = 1.2;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        (notice_comers, slide_doors).chain().before(walk).in_set(Tick::Move).run_if(on_foot),
    );
}

#[derive(Component, Deref, DerefMut, Clone, Copy, PartialEq)]
pub struct SlidingDoor {
    #[deref]
    door: Door,
    /// Whether the lamps nearby have their shadows cast for it being shut.
    pub shadowing: bool,
}

impl SlidingDoor {
    pub fn new(door: Door) -> Self {
        Self { door, shadowing: door.blocks_light() }
    }
}

#[derive(Component)]
pub struct Locked {
    pub lock: Lock,
    pub now: bool,
}

impl Locked {
    /// Whether it is locked, with no actions of its own to say so.
    pub fn is_mute(&self) -> bool {
        self.now && self.lock.refusal.is_empty()
    }
}

fn notice_comers(
    mut doors: Query<(&mut SlidingDoor, &Locked, &Placed)>,
    players: Query<&Placed, With<Player>>,
) {
    for (mut door, _, doorway) in doors.iter_mut().filter(|(door, locked, _)| door.automatic && !locked.now) {
        if players.iter().any(|player| player.now.position.distance(doorway.now.position) < NOTICE_CELLS) {
            door.open();
        }
    }
}

fn slide_doors(
    mut doors: Query<(&mut SlidingDoor, &Placed, &Appearance)>,
    players: Query<(&Placed, &PlayerBody)>,
    speakers: Speakers,
) {
    for (mut door, doorway, figure) in doors.iter_mut().filter(|(door, ..)| !door.is_at_rest()) {
        let shut = Collider { figure, pose: doorway.now, openness: 0.0 };
        let blocked = players.iter().any(|(player, body)| shut.overlaps(player.now.position, body.height()));
        if door.advance(blocked) {
            for (player, _) in &players {
                speakers.cue(Cue::Door, Spatial::from_place(doorway.now.position, player.now));
            }
        }
    }
}
