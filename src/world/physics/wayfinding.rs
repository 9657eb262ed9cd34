//! Finds the way on foot to a place, so that a pointer can lead to doors and stairs rather than through walls.
//!
//! Dijkstra's algorithm spreads out from the place, a little at a time, until it meets the player. It keeps to
//! steps and hops that can be taken both ways. Unlike the search of `proof`, it need not be right every time.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::{IVec2, Vec2, Vec3};
use rustc_hash::FxHashMap;

use super::body::highest_leap;
use super::collision::CollisionWorld;
use crate::world::map::{CROUCHED_HEIGHT, STEP_HEIGHT, is_line_clear};
use crate::world::math::{Side, cell_of, cells_between, centre_of};

const POINTS_PER_CELL: f32 = 3.0;
/// A little over half the spacing of the points, so that no fence fits between two of them.
const RADIUS_CELLS: f32 = 0.17;
/// The place is often a person or a machine, so the way ends anywhere this near it.
const ARRIVAL_CELLS: f32 = 1.0;
/// A hop counts as this many steps, so that stairs are preferred to a climb over their rail.
const HOP_STEPS: u32 = 60;
/// How many points are taken at one call, and in all.
const POINTS_A_CALL: usize = 200;
const MAX_POINTS: usize = 200_000;
/// How many points ahead the pointer may lead.
const LOOK_AHEAD_POINTS: usize = 36;

struct Foothold {
    feet: Vec3,
    /// How many steps it is from the place, and the index of the first of them.
    way: Option<(u32, Option<usize>)>,
}

pub struct Wayfinder {
    footholds: Vec<Foothold>,
    /// The indices of those at each point that has been looked at.
    by_point: FxHashMap<IVec2, std::ops::Range<usize>>,
    queue: BinaryHeap<Reverse<(u32, usize)>>,
}

impl Wayfinder {
    /// Without a `z`, any storey at `place` will do.
    pub fn new(place: Vec2, z: Option<f32>, world: &CollisionWorld) -> Self {
        let mut finder =
            Self { footholds: Vec::new(), by_point: FxHashMap::default(), queue: BinaryHeap::new() };
        for point in cells_between(point_at(place - ARRIVAL_CELLS), point_at(place + ARRIVAL_CELLS)) {
            for index in finder.footholds_at(point, world) {
                let (feet, waist) = (finder.footholds[index].feet, Vec3::Z * CROUCHED_HEIGHT);
                let distance = feet.truncate().distance(place);
                if distance <= ARRIVAL_CELLS
                    && z.is_none_or(|z| (feet.z - z).abs() <= 2.0 * STEP_HEIGHT)
                    && is_line_clear(world.grid, feet + waist, place.extend(feet.z) + waist)
                {
                    finder.offer(index, (distance * POINTS_PER_CELL) as u32, None);
                }
            }
        }
        finder
    }

    /// Whether searching on could still find the way from `feet`.
    pub fn has_more_to_search(&self, feet: Vec3) -> bool {
        !self.queue.is_empty() && self.footholds.len() < MAX_POINTS && self.nearest(feet).is_none()
    }

    pub fn search_on(&mut self, world: &CollisionWorld) {
        for _ in 0..POINTS_A_CALL {
            let Some(Reverse((steps, index))) = self.queue.pop() else { return };
            let feet = self.footholds[index].feet;
            for side in Side::ALL {
                for next in self.footholds_at(point_at(feet.truncate()) + side.outwards(), world) {
                    let rise = (self.footholds[next].feet.z - feet.z).abs();
                    if rise <= highest_leap(0.0) + STEP_HEIGHT / 4.0 {
                        self.offer(next, steps + if rise > STEP_HEIGHT { HOP_STEPS } else { 1 }, Some(index));
                    }
                }
            }
        }
    }

    /// The furthest point on the way that can be walked to in a straight line. `None` if no way is known,
    /// or if that line reaches the place itself.
    pub fn next_turn(&self, feet: Vec3) -> Option<Vec2> {
        let onward = |&index: &usize| self.footholds[index].way?.1;
        let way: Vec<_> = std::iter::successors(self.nearest(feet), onward).take(LOOK_AHEAD_POINTS).collect();
        let start = self.footholds[*way.first()?].feet;
        let turn = *way.iter().rfind(|&&index| self.is_straight(start, self.footholds[index].feet))?;
        onward(&turn).map(|_| self.footholds[turn].feet.truncate())
    }

    fn is_straight(&self, from: Vec3, to: Vec3) -> bool {
        let samples = (from.distance(to) * POINTS_PER_CELL * 2.0).ceil().max(1.0);
        (1..=samples as u32).map(|sample| from.lerp(to, sample as f32 / samples)).all(|feet| {
            self.known_at(point_at(feet.truncate()))
                .any(|index| (self.footholds[index].feet.z - feet.z).abs() <= STEP_HEIGHT)
        })
    }

    /// The foothold by the player from which the way is known.
    fn nearest(&self, feet: Vec3) -> Option<usize> {
        let middle = point_at(feet.truncate());
        let distance = |index: &usize| self.footholds[*index].feet.distance(feet);
        let near = cells_between(middle - 1, middle + 1).flat_map(|point| self.known_at(point));
        near.filter(|index| distance(index) < 2.0 / POINTS_PER_CELL)
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    fn known_at(&self, point: IVec2) -> impl Iterator<Item = usize> {
        self.by_point
            .get(&point)
            .cloned()
            .unwrap_or(0..0)
            .filter(|&index| self.footholds[index].way.is_some())
    }

    fn offer(&mut self, index: usize, steps: u32, next: Option<usize>) {
        let way = &mut self.footholds[index].way;
        if way.is_none_or(|(known, _)| steps < known) {
            *way = Some((steps, next));
            self.queue.push(Reverse((steps, index)));
        }
    }

    fn footholds_at(&mut self, point: IVec2, world: &CollisionWorld) -> std::ops::Range<usize> {
        let find = || {
            let (place, first) = (centre_of(point) / POINTS_PER_CELL, self.footholds.len());
            let contacts = world.contacts(place, RADIUS_CELLS);
            let mut tops: Vec<_> =
                contacts.obstacles.iter().map(|part| part.top).filter(|top| top.is_finite()).collect();
            tops.sort_by(f32::total_cmp);
            tops.dedup();
            let standable = tops.into_iter().filter(|&top| contacts.has_room(top, CROUCHED_HEIGHT));
            self.footholds.extend(standable.map(|top| Foothold { feet: place.extend(top), way: None }));
            first..self.footholds.len()
        };
        self.by_point.entry(point).or_insert_with(find).clone()
    }
}

fn point_at(place: Vec2) -> IVec2 {
    cell_of(place * POINTS_PER_CELL)
}
