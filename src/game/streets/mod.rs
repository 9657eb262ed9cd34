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

pub use self::scripts::drop_scripts;
pub use self::spawn::{enter, leave, settle_in};
pub use self::staging::CastShadows;
use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

pub use self::camera::StreetCamera;
use self::conditions::Present;
use self::doors::SlidingDoor;
pub use self::hud::CurrentGoal;
pub use self::interlude::Interlude;
pub use self::player::{Entrance, Player};
pub use self::scripts::is_at_rest;
pub use self::triggers::disarm_underfoot;
pub use self::workbench::{Inspector, Workbench};
use crate::game::assets::LevelAsset;
use crate::game::schedule::{Mode, Tick};
use crate::world::level::Level;
use crate::world::map::Figure;
use crate::world::math::Pose;
use crate::world::physics::{Collider, CollisionWorld};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((doors::plugin, walkers::plugin, player::plugin, conditions::plugin, sounds::plugin))
        .add_plugins((using::plugin, triggers::plugin, interlude::plugin, scripts::plugin))
        .add_plugins((camera::plugin, staging::plugin, draw::plugin, hud::plugin, workbench::plugin))
        .add_systems(FixedUpdate, remember_poses.in_set(Tick::Begin).run_if(on_foot));
}

/// A run condition for everything in this folder.
pub fn on_foot(mode: Res<State<Mode>>) -> bool {
    *mode.get() == Mode::Streets
}

#[derive(Resource, Deref)]
pub struct CurrentLevel {
    #[deref]
    level: Arc<Level>,
    /// Keeps the asset, and so its textures, alive.
    _asset: Handle<LevelAsset>,
}

/// Marks what goes when another level, or another version of this one, comes.
#[derive(Component)]
pub struct InLevel;

/// A pose at the last two ticks.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct Placed {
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
pub struct Mobile;

#[derive(Component, Deref)]
pub struct Appearance(Figure);

/// Marks what stops the player.
#[derive(Component)]
pub struct Obstructs;

#[derive(SystemParam)]
pub struct Solids<'w, 's> {
    level: Res<'w, CurrentLevel>,
    things: Query<
        'w,
        's,
        (&'static Appearance, &'static Placed, &'static Present, Option<&'static SlidingDoor>),
        (With<Obstructs>, Without<Player>),
    >,
}

impl Solids<'_, '_> {
    fn surroundings(&self) -> CollisionWorld<'_> {
        let solids =
            self.things.iter().filter(|(_, _, present, _)| present.0).map(|(figure, placed, _, door)| {
                Collider { figure, pose: placed.now, openness: door.map_or(0.0, |door| door.openness()) }
            });
        CollisionWorld { grid: &self.level.grid, solids: solids.collect() }
    }
}

fn remember_poses(mut mobiles: Query<&mut Placed, With<Mobile>>) {
    for mut placed in &mut mobiles {
        placed.before = placed.now;
    }
}
