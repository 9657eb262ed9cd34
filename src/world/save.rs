//! All that it takes to carry on a game later.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::world::map::Explored;
use crate::world::math::Pose;
use crate::world::story::{Flags, Origin, Script};

/// A moment of a game at which it is safe to resume.
#[derive(Clone, Debug, PartialEq)]
pub struct Checkpoint {
    pub level: Origin,
    pub player: Pose,
    /// Where the player came into the level.
    pub entrance: Pose,
    pub flags: Flags,
    pub finished: bool,
    pub waiting: Vec<WaitingScript>,
    pub state: LevelState,
}

/// What has changed in a level since it was entered, and does not follow from the flags.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LevelState {
    pub moved: Vec<MovedThing>,
    /// For each timer, how many ticks its condition has held for.
    pub timers: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MovedThing {
    /// Where the level places it. That identifies it, even if other things have been added since.
    pub placed: Pose,
    pub now: Pose,
    /// The index of the stop that it is making for, if it has a route.
    pub next_stop: usize,
}

/// A list of actions that is in a `Wait`.
#[derive(Clone, Debug, PartialEq)]
pub struct WaitingScript {
    pub script: Script,
    /// Who speaks its lines.
    pub name: Option<Arc<str>>,
}

#[derive(Clone, Debug)]
pub struct Save {
    pub checkpoint: Checkpoint,
    pub explored: BTreeMap<Origin, Explored>,
    pub ticks_played: u32,
}
