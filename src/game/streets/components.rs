//! The components of a level's things. `spawn` gives each thing those that it needs.

use std::sync::Arc;

use bevy::prelude::*;

use crate::render::streets::{DrawableId, LampId};
use crate::world::level::{Light, Moves, Sensor, Shaft};
use crate::world::map::Figure;
use crate::world::math::Pose;
use crate::world::physics::{Door, Route, Trail};
use crate::world::sound::Sound;
use crate::world::story::{Condition, Interaction, Lock, Timer, Trigger};

/// Marks what the level defines, which is spawned again on each reload.
#[derive(Component)]
pub struct InLevel;

/// A thing's index in its level's list of things.
#[derive(Component, Clone, Copy)]
pub struct ThingIndex(pub usize);

/// A pose at the last two ticks.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct InterpolatedPose {
    pub now: Pose,
    pub before: Pose,
}

impl InterpolatedPose {
    pub fn at(pose: Pose) -> Self {
        Self { now: pose, before: pose }
    }

    pub fn blended(&self, blend: f32) -> Pose {
        self.before.lerp(self.now, blend)
    }
}

/// Where the level places a thing that moves.
#[derive(Component)]
pub struct PlacedAt(pub Pose);

/// Marks what can move by itself, and so must be blended between ticks.
#[derive(Component)]
pub struct Moving;

#[derive(Component, Deref)]
pub struct Appearance(pub Figure);

/// Marks what stops the player.
#[derive(Component)]
pub struct Solid;

/// Whether a thing's condition holds. While it does not, the thing is not seen, heard, bumped into or used.
#[derive(Component, PartialEq)]
pub struct Present(pub bool);

#[derive(Component)]
pub struct PresentWhile(pub Condition);

#[derive(Component, Deref, DerefMut, Clone, Copy, PartialEq)]
pub struct SlidingDoor(pub Door);

#[derive(Component)]
pub struct Locked {
    pub lock: Lock,
    pub now: bool,
}

impl Locked {
    /// Whether the door is locked and has no `on_locked`, so that it only rattles.
    pub fn rattles(&self) -> bool {
        self.now && self.lock.rattles
    }
}

#[derive(Component)]
pub struct CarriedLight {
    pub light: Light,
    pub lamp: LampId,
    /// Whether it has power and is switched on. It may have flickered off all the same.
    pub is_on: bool,
    pub shining: bool,
}

/// Where a light's beam now goes. It is empty while the light is off.
#[derive(Component, Default, PartialEq)]
pub struct BeamPath(pub Vec<Shaft>);

/// Marks what light cannot pass: a mirror reflects a beam, and anything else stops it.
#[derive(Component)]
pub struct BlocksLight {
    pub is_mirror: bool,
}

#[derive(Component, Deref)]
pub struct LightSensor(pub Sensor);

/// Whether a thing glows and plays its sound. It does not while it is absent or blacked out, or while all of
/// its lights are off.
#[derive(Component, PartialEq)]
pub struct Powered(pub bool);

/// Marks what a blackout does not put out.
#[derive(Component)]
pub struct OwnPower;

#[derive(Component)]
pub struct Walker(pub Route);

#[derive(Component)]
pub struct Mover {
    pub moves: Moves,
    /// Used while it follows the player.
    pub trail: Trail,
}

/// Degrees a second, anticlockwise.
#[derive(Component)]
pub struct Spin(pub f32);

#[derive(Component)]
pub struct LoopingSound(pub Arc<Sound>);

#[derive(Component, Deref)]
pub struct Usable(pub Interaction);

/// A thing with an `on_touch`.
#[derive(Component)]
pub struct Touchable {
    pub interaction: Interaction,
    /// `None` until the first tick.
    pub is_touched: Option<bool>,
}

/// Who a thing is, for lines that another thing's actions give it.
#[derive(Component)]
pub struct SpeakerName(pub Arc<str>);

#[derive(Component)]
pub struct DrawableRef(pub DrawableId);

/// A legend entry's `on_enter`, and the cells that set it off.
#[derive(Component, Deref)]
pub struct EnterTrigger(pub Trigger);

#[derive(Component)]
pub struct LevelTimer {
    pub timer: Timer,
    /// Its place among the level's timers.
    pub index: usize,
    /// How long its condition has held.
    pub ticks: u32,
}
