//! The player: an entity that lasts while the streets do, through every reload.

use bevy::prelude::*;

use super::torch::HeldTorch;
use crate::game::scene::{LevelAsset, SceneEntry, SceneHandle, SpawnPoint, StoryFlags, despawn_all};
use crate::game::schedule::Mode;
use crate::game::streets::components::{InterpolatedPose, Moving};
use crate::world::math::Pose;
use crate::world::physics::{Aim, Body};
use crate::world::player::{DEFAULT_EYE_HEIGHT, Head};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Mode::Streets), spawn_player)
        .add_systems(OnExit(Mode::Streets), despawn_all::<Player>);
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

impl PlayerHead {
    pub fn aim(&self, player: Pose) -> Aim {
        Aim { player, eye_height: self.now.eye_above_feet(false), pitch: self.now.pitch }
    }
}

/// Whether a moving thing has carried the player on this tick.
#[derive(Component, Default)]
pub struct Riding(pub bool);

/// Where triggers last saw the player's feet. They fire when the player comes in from outside them, so a player
/// who is put somewhere is given that place. It is `None` at a level's start, whose trigger does fire.
#[derive(Component)]
pub struct LastPlace(pub Option<Vec3>);

fn spawn_player(
    mut commands: Commands,
    (entry, flags): (Res<SceneEntry>, Res<StoryFlags>),
    levels: Res<Assets<LevelAsset>>,
) {
    let SceneEntry { scene: SceneHandle::Level(handle), view, spawn, .. } = &*entry else { return };
    let Some(level) = levels.get(handle) else { return };
    let pose = Pose { position: view.feet(level), angle: view.angle.unwrap_or(level.start.angle) };
    let head = Head::new(view.eye_height.unwrap_or(DEFAULT_EYE_HEIGHT), view.pitch.unwrap_or(0.0));
    commands.spawn((
        Player,
        Moving,
        InterpolatedPose::at(pose),
        PlayerBody::default(),
        PlayerHead { now: head, before: head },
        HeldTorch::new(level, &flags),
        Riding::default(),
        Entrance(if let SpawnPoint::Checkpoint { entrance, .. } = *spawn { entrance } else { pose }),
        LastPlace((*spawn != SpawnPoint::Start).then_some(pose.position)),
    ));
}
