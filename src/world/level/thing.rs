//! What stands in a level apart from its blocks: props, sprites, panels, doors and their lights.

use std::sync::Arc;

use super::light::{Light, Sensor};
use super::moves::Moves;
use super::outline::PlacedBy;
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
    /// Its name in `things`. A door or a fence has none.
    pub definition: Option<Arc<str>>,
    pub placed_by: Option<PlacedBy>,
}

impl Thing {
    /// This thing, whose pose is relative to a pivot, when that is put at `pivot` with the size `scale`.
    pub fn put_at(&self, pivot: Pose, scale: f32) -> Self {
        let position = pivot.carry(self.pose.position * scale);
        let lights = self.lights.iter().map(|light| Light { offset: light.offset * scale, ..light.clone() });
        Self {
            pose: Pose { position, angle: pivot.angle.turned(self.pose.angle.degrees()) },
            figure: self.figure.as_ref().map(|figure| figure.scaled(scale)),
            lights: lights.collect(),
            ..self.clone()
        }
    }

    /// This thing as a part of `group`. It is there only while that is, and does what that does unless it
    /// has actions of its own.
    pub fn within(self, group: &Self) -> Self {
        let is_inert = self.interaction.actions.is_empty() && self.interaction.on_touch.is_empty();
        Self {
            condition: self.condition.and(&group.condition),
            interaction: if is_inert { group.interaction.clone() } else { self.interaction },
            own_power: self.own_power || group.own_power,
            ..self
        }
    }

    /// Whether it has no figure, light, sound or sensor.
    pub fn is_bare(&self) -> bool {
        self.figure.is_none() && self.lights.is_empty() && self.sound.is_none() && self.sensor.is_none()
    }

    /// How far its figure can reach from its pivot, or 0.
    pub fn radius(&self) -> f32 {
        self.figure.as_ref().map_or(0.0, Figure::radius)
    }

    pub fn height(&self) -> f32 {
        self.figure.as_ref().map_or(0.0, |figure| figure.height)
    }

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
