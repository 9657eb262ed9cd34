//! What stands in a level apart from its blocks: props, sprites, panels, doors and their lights.

use std::sync::Arc;

use super::light::{Light, Sensor};
use super::moves::Moves;
use crate::world::map::{Figure, Shape};
use crate::world::math::Pose;
use crate::world::physics::{Door, Route};
use crate::world::sound::Sound;
use crate::world::story::{Condition, Flags, Interaction, Lock};

/// One thing, as a level starts with it.
#[derive(Clone, Debug, Default)]
pub struct Thing {
    pub pose: Pose,
    pub figure: Option<Figure>,
    pub solid: bool,
    pub casts_shadow: bool,
    pub lights: Vec<Light>,
    /// Whether it shines through a blackout.
    pub own_power: bool,
    /// The thing is present only while this holds.
    pub condition: Condition,
    pub interaction: Interaction,
    /// A looping sound that is heard near the thing.
    pub sound: Option<Arc<Sound>>,
    pub spin_degrees_per_second: f32,
    pub route: Option<Route>,
    pub moves: Option<Moves>,
    pub door: Option<(Door, Lock)>,
    /// Whether it reflects beams.
    pub is_mirror: bool,
    pub sensor: Option<Sensor>,
}

impl Thing {
    pub fn can_move(&self) -> bool {
        self.route.is_some() || self.moves.is_some() || self.spin_degrees_per_second != 0.0
    }

    /// Where its `moves` take it with these flags, or else where it is placed.
    pub fn resting_pose(&self, flags: &Flags) -> Pose {
        self.moves.as_ref().and_then(|moves| moves.current(flags)?.pose(flags)).unwrap_or(self.pose)
    }

    /// Whether it stops beams, and keeps light from a sensor. Light passes through a fence.
    pub fn is_opaque(&self) -> bool {
        let is_fence =
            matches!(self.figure, Some(Figure { shape: Shape::Partition(_), .. })) && self.door.is_none();
        self.solid && self.casts_shadow && !is_fence
    }
}
