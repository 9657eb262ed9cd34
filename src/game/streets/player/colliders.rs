//! Gathers the map and the solid things into a `CollisionWorld`.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::entity::Player;
use crate::game::streets::components::{Appearance, InterpolatedPose, Present, SlidingDoor, Solid, Walker};
use crate::game::streets::level::CurrentLevel;
use crate::world::physics::{Collider, CollisionWorld};

#[derive(SystemParam)]
pub struct Colliders<'w, 's> {
    level: CurrentLevel<'w, 's>,
    things: Query<
        'w,
        's,
        (
            &'static Appearance,
            &'static InterpolatedPose,
            &'static Present,
            Option<&'static SlidingDoor>,
            Has<Walker>,
        ),
        (With<Solid>, Without<Player>),
    >,
}

impl Colliders<'_, '_> {
    pub fn collision_world(&self) -> CollisionWorld<'_> {
        self.gather(true)
    }

    /// Without the doors and the walkers, which are in nobody's way for long.
    pub fn lasting_obstacles(&self) -> CollisionWorld<'_> {
        self.gather(false)
    }

    fn gather(&self, has_passing_things: bool) -> CollisionWorld<'_> {
        let things = self.things.iter().filter(|(_, _, present, door, walks)| {
            present.0 && (has_passing_things || door.is_none() && !walks)
        });
        let colliders = things.map(|(figure, placed, _, door, _)| Collider {
            figure,
            pose: placed.now,
            openness: door.map_or(0.0, |door| door.openness()),
        });
        CollisionWorld { grid: &self.level.grid, solids: colliders.collect() }
    }
}
