//! A level, in first person: its entities, their rules, and the system that draws them.

mod camera;
mod conditions;
mod doors;
mod draw;
mod hud;
mod interlude;
mod lights;
mod player;
mod scripts;
mod sounds;
mod spawn;
mod staging;
mod triggers;
mod using;
mod walkers;
mod workbench;

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

pub(super) use self::camera::StreetCamera;
use self::conditions::Present;
use self::doors::SlidingDoor;
pub(super) use self::hud::CurrentGoal;
pub(super) use self::interlude::Interlude;
pub(super) use self::player::{Entrance, Player};
pub(super) use self::scripts::{drop_scripts, is_at_rest};
pub(super) use self::spawn::{enter, leave, settle_in};
pub(super) use self::staging::CastShadows;
pub(super) use self::triggers::disarm_underfoot;
pub(super) use self::workbench::{Inspector, Workbench};
use super::assets::LevelAsset;
use super::schedule::{Mode, Tick};
use crate::world::{Figure, Level, Pose, Solid, Surroundings};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((doors::plugin, walkers::plugin, player::plugin, conditions::plugin, sounds::plugin))
        .add_plugins((using::plugin, triggers::plugin, interlude::plugin, scripts::plugin))
        .add_plugins((camera::plugin, staging::plugin, draw::plugin, hud::plugin, workbench::plugin))
        .add_systems(FixedUpdate, remember_poses.in_set(Tick::Begin).run_if(on_foot));
}

/// A run condition for everything in this folder.
pub(super) fn on_foot(mode: Res<State<Mode>>) -> bool {
    *mode.get() == Mode::Streets
}

#[derive(Resource, Deref)]
pub(super) struct CurrentLevel {
    #[deref]
    level: Arc<Level>,
    /// Keeps the asset, and so its textures, alive.
    _asset: Handle<LevelAsset>,
}

/// Marks what goes when another level, or another version of this one, comes.
#[derive(Component)]
struct InLevel;

/// A pose at the last two ticks.
#[derive(Component, Clone, Copy, PartialEq)]
pub(super) struct Placed {
    pub now: Pose,
    before: Pose,
}

impl Placed {
    fn at(pose: Pose) -> Self {
        Self { now: pose, before: pose }
    }

    fn blended(&self, blend: f32) -> Pose {
        self.before.lerp(self.now, blend)
    }
}

/// Marks what can move by itself, and so must be blended between ticks.
#[derive(Component)]
struct Mobile;

#[derive(Component, Deref)]
struct Appearance(Figure);

/// Marks what stops the player.
#[derive(Component)]
struct Obstructs;

#[derive(SystemParam)]
struct Solids<'w, 's> {
    level: Res<'w, CurrentLevel>,
    things: Query<
        'w,
        's,
        (&'static Appearance, &'static Placed, &'static Present, Option<&'static SlidingDoor>),
        (With<Obstructs>, Without<Player>),
    >,
}

impl Solids<'_, '_> {
    fn surroundings(&self) -> Surroundings<'_> {
        let solids =
            self.things.iter().filter(|(_, _, present, _)| present.0).map(|(figure, placed, _, door)| {
                Solid { figure, pose: placed.now, openness: door.map_or(0.0, |door| door.openness()) }
            });
        Surroundings { grid: &self.level.grid, solids: solids.collect() }
    }
}

fn remember_poses(mut mobiles: Query<&mut Placed, With<Mobile>>) {
    for mut placed in &mut mobiles {
        placed.before = placed.now;
    }
}
