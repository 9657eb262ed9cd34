//! Pushes the player out of a solid thing that has turned or appeared where they stand.
//!
//! The body slides in a straight line, through that thing and nothing else. So it never crosses a wall,
//! a shut door, a fence, another thing or water.

use glam::{Vec2, Vec3};

use super::collision::{Collider, CollisionWorld};
use super::contacts::SKIN;
use crate::world::map::{BODY_RADIUS, Shape};
use crate::world::math::Angle;

const DIRECTIONS: u16 = 32;
const STEP_CELLS: f32 = 0.025;

/// The nearest place with room that the body can slide to, if there is one within `reach` cells.
pub fn push_out_of_things(world: &CollisionWorld, feet: Vec3, height: f32, reach: f32) -> Option<Vec3> {
    // A door or a fence is a barrier even if it overlaps the body, which must leave it on its own side.
    let is_barrier =
        |solid: &Collider| matches!(solid.figure.shape, Shape::Partition(_)) || !solid.overlaps(feet, height);
    let barriers = CollisionWorld {
        grid: world.grid,
        solids: world.solids.iter().copied().filter(is_barrier).collect(),
    };
    let start_depth = penetration(&barriers, feet, height);

    let mut directions: Vec<Vec2> = (0..DIRECTIONS)
        .map(|index| Angle::EAST.turned(360.0 * f32::from(index) / f32::from(DIRECTIONS)).direction())
        .collect();
    for step in 0..(reach / STEP_CELLS) as u32 {
        let mut still_open = Vec::new();
        for direction in directions {
            let point = feet.truncate() + direction * step as f32 * STEP_CELLS;
            let contacts = world.contacts(point, BODY_RADIUS);
            let place = point.extend(contacts.stepped_up(feet.z, height));
            if contacts.has_room(place.z, height) {
                return Some(place);
            }
            if !contacts.is_in_water(place.z) && penetration(&barriers, place, height) <= start_depth + SKIN {
                still_open.push(direction);
            }
        }
        directions = still_open;
    }
    None
}

/// How deep a body is in the obstacle that it overlaps most, or 0.
fn penetration(world: &CollisionWorld, feet: Vec3, height: f32) -> f32 {
    let contacts = world.contacts(feet.truncate(), BODY_RADIUS);
    let pushes = contacts.in_the_way(feet.z, height).map(|part| part.push_out(feet.truncate(), BODY_RADIUS));
    pushes.map(Vec2::length).fold(0.0, f32::max)
}
