//! Gathers the map and the solid things into a `CollisionWorld`.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::entity::Player;
use crate::game::streets::components::{Appearance, InterpolatedPose, Present, SlidingDoor, Solid};
use crate::game::streets::level::CurrentLevel;
use crate::world::physics::{Collider, CollisionWorld};

#[derive(SystemParam)]
pub struct Colliders<'w, 's> {
    level: CurrentLevel<'w, 's>,
    things: Query<
        'w,
        's,
        (&'static Appearance, &'static InterpolatedPose, &'static Present, Option<&'static SlidingDoor>),
        (With<Solid>, Without<Player>),
    >,
}

impl Colliders<'_, '_> {
    pub fn collision_world(&self) -> CollisionWorld<'_> {
        let colliders =
            self.things.iter().filter(|(_, _, present, _)| present.0).map(|(figure, placed, _, door)| {
                Collider { figure, pose: placed.now, openness: door.map_or(0.0, |door| door.openness()) }
            });
        CollisionWorld { grid: &self.level.grid, solids: colliders.collect() }
    }
}
