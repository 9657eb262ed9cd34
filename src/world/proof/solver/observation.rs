//! What the solver needs of the real game: to give it input, and to see what came of that.

use std::collections::BTreeMap;
use std::sync::Arc;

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
    /// Whether a thing that has `moves` moved on the last tick.
    pub is_any_mover_under_way: bool,
    /// The question whose answers are on screen.
    pub question: Option<ObservedQuestion>,
}

pub struct ObservedQuestion {
    /// As it is written.
    pub text: Arc<str>,
    /// The indices of the answers that are offered, and which of those the cursor is on.
    pub offered: Vec<usize>,
    pub cursor: usize,
}

#[derive(Clone, Copy)]
pub struct ObservedPlayer {
    pub aim: Aim,
    /// Where they came into the level.
    pub entrance: Vec3,
    pub airborne: bool,
    /// Whether a line, a glide or a fade holds them still.
    pub is_held: bool,
    pub torch_on: bool,
    /// The index of the thing that the use key would act on.
    pub in_reach: Option<usize>,
}

#[derive(Clone, Copy)]
pub struct ObservedThing {
    pub pose: Pose,
    pub door: Option<Door>,
}
