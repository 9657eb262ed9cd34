//! The player: an entity that lasts while the streets do, through every reload.

use bevy::prelude::*;

use crate::audio::Spatial;
use crate::game::audio::SoundPlayer;
use crate::game::input::pressed;
use crate::game::scene::{LevelAsset, SceneEntry, SceneHandle, SpawnPoint, despawn_all};
use crate::game::schedule::{Mode, Tick, on_foot};
use crate::game::streets::components::{InterpolatedPose, Moving};
use crate::world::math::{Pose, cell_of};
use crate::world::physics::Body;
use crate::world::player::{Button, DEFAULT_EYE_HEIGHT, Head};
use crate::world::sound::Cue;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Mode::Streets), spawn_player)
        .add_systems(OnExit(Mode::Streets), despawn_all::<Player>)
        .add_systems(
            FixedUpdate,
            switch_torch.in_set(Tick::Act).run_if(on_foot).run_if(pressed(Button::Torch)),
        );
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

/// The cell that triggers last saw the player in. They fire when the player comes in from another.
#[derive(Component, Default)]
pub struct LastCell(pub Option<IVec2>);

impl LastCell {
    /// For a player who has been put at `pose`, and so has not stepped into its cell.
    pub fn at(pose: Pose) -> Self {
        Self(Some(cell_of(pose.position.truncate())))
    }
}

fn spawn_player(mut commands: Commands, entry: Res<SceneEntry>, levels: Res<Assets<LevelAsset>>) {
    let SceneEntry { scene: SceneHandle::Level(handle), view, spawn, .. } = &*entry else { return };
    let Some(level) = levels.get(handle) else { return };
    let asked = view.at.map(|(point, z)| point.extend(z.unwrap_or_else(|| level.grid.default_height(point))));
    let pose = Pose {
        position: asked.unwrap_or(level.start.position),
        angle: view.angle.unwrap_or(level.start.angle),
    };
    let head = Head::new(view.eye_height.unwrap_or(DEFAULT_EYE_HEIGHT), view.pitch.unwrap_or(0.0));
    commands.spawn((
        Player,
        Moving,
        InterpolatedPose::at(pose),
        PlayerBody::default(),
        PlayerHead { now: head, before: head },
        HeldTorch { on: level.environment.torch.starts_on },
        Entrance(if let SpawnPoint::Checkpoint { entrance } = *spawn { entrance } else { pose }),
        if *spawn == SpawnPoint::Start { LastCell::default() } else { LastCell::at(pose) },
    ));
}

fn switch_torch(mut torches: Query<&mut HeldTorch>, audio: SoundPlayer) {
    for mut torch in &mut torches {
        torch.on = !torch.on;
        audio.cue(Cue::Torch, Spatial::CENTRED);
    }
}
