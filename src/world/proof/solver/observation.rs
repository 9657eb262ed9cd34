//! What the solver needs of the real game: to give it input, and to see what came of that.

use std::collections::BTreeMap;

use glam::Vec3;

use crate::world::math::Pose;
use crate::world::physics::{Aim, Door};
use crate::world::player::Input;
use crate::world::story::{Flags, Origin};

pub trait ObservedGame {
    fn tick(&mut self, input: Input);

    fn observe(&mut self) -> Observation;
}

pub struct Observation {
    pub file: Origin,
    pub flags: Flags,
    pub finished: bool,
    /// `None` on the turntable.
    pub player: Option<ObservedPlayer>,
    /// The doors and the things that move, by their index in the level's things. Absent ones are left out.
    pub things: BTreeMap<usize, ObservedThing>,
}

#[derive(Clone, Copy)]
pub struct ObservedPlayer {
    pub aim: Aim,
    /// Where they came into the level.
    pub entrance: Vec3,
    pub airborne: bool,
    /// Whether a line or a fade holds them still.
    pub is_held: bool,
    /// The index of the thing that the use key would act on.
    pub in_reach: Option<usize>,
}

#[derive(Clone, Copy)]
pub struct ObservedThing {
    pub pose: Pose,
    pub door: Option<Door>,
}
