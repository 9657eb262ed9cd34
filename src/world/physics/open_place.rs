//! Where to put a player whom an edit has left inside a wall or off the map.

use glam::{IVec2, Vec2, Vec3};

use super::collision::CollisionWorld;
use crate::world::map::BODY_RADIUS;
use crate::world::math::{cell_of, cells_between, centre_of};

/// Surfaces within this height of each other count as one storey.
const STOREY_TOLERANCE: f32 = 0.5;

/// The nearest place with room for a body of `height`, on the same storey if there is one.
/// With none within `reach` cells, it is `feet`.
pub fn nearest_open_place(world: &CollisionWorld, feet: Vec3, height: f32, reach: i32) -> Vec3 {
    let same_storey = |surface: f32| (surface - feet.z).abs() <= STOREY_TOLERANCE;
    search(world, feet, height, reach, same_storey)
        .or_else(|| search(world, feet, height, reach, |_| true))
        .unwrap_or(feet)
}

fn search(
    world: &CollisionWorld,
    feet: Vec3,
    height: f32,
    reach: i32,
    accept: impl Fn(f32) -> bool,
) -> Option<Vec3> {
    let size = world.grid.size();
    let middle = cell_of(feet.truncate()).clamp(IVec2::ZERO, size - 1);
    let may_serve = |&cell: &IVec2| {
        world
            .grid
            .stack_in(cell)
            .is_some_and(|stack| world.grid.terrain.is_some() || stack.surfaces().any(&accept))
    };
    let mut best: Option<Vec3> = None;
    for ring in 0..reach.min(size.max_element()) {
        if best.is_some_and(|best| best.distance(feet) < (ring - 1) as f32) {
            break;
        }
        for cell in ring_around(middle, ring).filter(may_serve) {
            for point in places_in(cell, feet.truncate()) {
                for place in world.grid.footholds(point).filter(|&z| accept(z)).map(|z| point.extend(z)) {
                    let nearer = best.is_none_or(|best| place.distance(feet) < best.distance(feet));
                    if nearer && world.has_room(place, BODY_RADIUS, height) {
                        best = Some(place);
                    }
                }
            }
        }
    }
    best
}

fn ring_around(middle: IVec2, ring: i32) -> impl Iterator<Item = IVec2> {
    (-ring..=ring).flat_map(move |along| {
        [(along, -ring), (along, ring), (-ring, along), (ring, along)]
            .map(|offset| middle + IVec2::from(offset))
    })
}

/// The place in `cell` nearest to `from` that clears its edges, and a spread to get round things.
fn places_in(cell: IVec2, from: Vec2) -> impl Iterator<Item = Vec2> {
    let (centre, play) = (centre_of(cell), 0.5 - BODY_RADIUS);
    let spread = cells_between(IVec2::NEG_ONE, IVec2::ONE).map(move |way| centre + way.as_vec2() * play);
    spread.chain([from.clamp(centre - play, centre + play)])
}
