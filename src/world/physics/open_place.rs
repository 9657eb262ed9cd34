//! Where to put a player who has no room where they are.
//!
//! A thing that has turned or appeared on them is left to `push_out`. This file's own search is for a player
//! whom a start or an edit has put in a wall, in water or off the map.

use glam::{IVec2, Vec2, Vec3};

use super::collision::CollisionWorld;
use super::push_out::push_out_of_things;
use crate::world::map::BODY_RADIUS;
use crate::world::math::{cell_of, cells_between, centre_of};

/// Surfaces within this height of each other count as one storey.
const STOREY_TOLERANCE: f32 = 0.5;
/// How far to look for a place with nothing in between, before taking any place.
const DIRECT_REACH_CELLS: i32 = 8;
/// The radius and the step with which the way to a place is probed. No fence fits between two probes.
const PROBE_CELLS: f32 = 0.04;

/// The nearest place with room for a body of `height`. With none within `reach` cells, it is `feet`.
pub fn nearest_open_place(world: &CollisionWorld, feet: Vec3, height: f32, reach: i32) -> Vec3 {
    let map = world.without_things();
    if !world.is_in_water(feet) && map.is_clear(feet, BODY_RADIUS, height) {
        return push_out_of_things(world, feet, height, reach as f32).unwrap_or(feet);
    }
    let nearest = |reach: i32, allow: &dyn Fn(Vec3) -> bool| {
        let same_storey = |surface: f32| (surface - feet.z).abs() <= STOREY_TOLERANCE;
        let is_open = |place: Vec3| world.has_room(place, BODY_RADIUS, height) && allow(place);
        search(world, feet, reach, same_storey, is_open)
            .or_else(|| search(world, feet, reach, |_| true, is_open))
    };
    // A player who is inside a block has no direct way to anywhere.
    let direct = map
        .is_clear(feet, PROBE_CELLS, height)
        .then(|| nearest(reach.min(DIRECT_REACH_CELLS), &|place| is_way_clear(world, feet, place, height)));
    direct.flatten().or_else(|| nearest(reach, &|_| true)).unwrap_or(feet)
}

/// Whether nothing stands between two places, at the level of the higher one.
fn is_way_clear(world: &CollisionWorld, from: Vec3, to: Vec3, height: f32) -> bool {
    let steps = (from.truncate().distance(to.truncate()) / PROBE_CELLS).ceil() as u32;
    (1..steps).all(|step| {
        let point = from.truncate().lerp(to.truncate(), step as f32 / steps as f32);
        world.is_clear(point.extend(from.z.max(to.z)), PROBE_CELLS, height)
    })
}

/// The nearest place that `is_open`, on a surface whose height `accept` allows.
fn search(
    world: &CollisionWorld,
    feet: Vec3,
    reach: i32,
    accept: impl Fn(f32) -> bool,
    is_open: impl Fn(Vec3) -> bool,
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
                    if nearer && is_open(place) {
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
