//! Carries a body that stands on a moving thing.

use glam::Vec3;

use super::body::{Body, highest_leap};
use super::collision::{Collider, CollisionWorld};
use super::contacts::SKIN;
use crate::world::map::BODY_RADIUS;
use crate::world::math::Pose;

impl Collider<'_> {
    /// Whether the body stands on this, or is in a jump above it.
    pub fn is_ridden_by(&self, feet: Vec3, body: &Body) -> bool {
        let gap = feet.z - self.contacts(feet.truncate(), BODY_RADIUS).floor_and_ceiling(feet.z).0;
        gap <= SKIN + if body.airborne { highest_leap(0.0) } else { 0.0 }
    }
}

/// Where a rider ends up when the thing under them has gone `from` one pose `to` another. `world` has it
/// at the second. A wall leaves the rider behind, and `None` means that the thing would crush them.
pub fn carry(rider: Pose, body: &Body, (from, to): (Pose, Pose), world: &CollisionWorld) -> Option<Pose> {
    let (feet, mut carried) = (rider.position, from.take_along(rider.position, to));
    if body.airborne && carried.z < feet.z {
        carried.z = feet.z;
    }
    // A rider whose middle is over the bank stays there, unless the thing is lifting them.
    let ground = world.without_things();
    let is_ashore =
        !ground.is_in_water(feet) && !ground.is_clear(feet - Vec3::Z * 2.0 * SKIN, 2.0 * SKIN, body.height());
    let moved = Pose { position: carried, angle: rider.angle.turned(from.angle.turn_to(to.angle)) };
    let lifted = Pose { position: feet.truncate().extend(carried.z), ..rider };
    let choices = if is_ashore { [rider, lifted, moved] } else { [moved, lifted, rider] };
    choices.into_iter().find(|pose| world.is_clear(pose.position, BODY_RADIUS, body.height()))
}
