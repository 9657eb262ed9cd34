//! Where a body can stand in a level, sampled on a lattice, and the moves between those places.

use std::collections::HashMap;

use glam::{IVec2, Vec2, Vec3};

use crate::world::map::{BODY_RADIUS, CROUCHED_HEIGHT, Grid, STEP_HEIGHT};
use crate::world::math::{Side, SpatialGrid, cells_between};
use crate::world::physics::{Collider, CollisionWorld, fits, highest_leap};

/// A large map is sampled more coarsely, to keep to about this many points.
const MOST_POINTS: i32 = 300_000;
/// At this spacing a body cannot pass a fence between two points.
const FINEST_POINTS_PER_CELL: i32 = 4;

/// A floor at a point of the lattice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NavNode {
    point: [i32; 2],
    floor_bits: u32,
}

impl NavNode {
    fn new(point: IVec2, floor: f32) -> Self {
        Self { point: point.into(), floor_bits: floor.to_bits() }
    }

    fn floor(self) -> f32 {
        f32::from_bits(self.floor_bits)
    }
}

/// Room for a crouching body.
#[derive(Clone, Copy)]
struct Gap {
    floor: f32,
    ceiling: f32,
}

pub struct NavGraph<'a> {
    grid: &'a Grid,
    solids: Vec<Collider<'a>>,
    nearby: SpatialGrid<2>,
    spacing: f32,
    gaps: HashMap<IVec2, Vec<Gap>>,
}

impl<'a> NavGraph<'a> {
    pub fn new(grid: &'a Grid, solids: Vec<Collider<'a>>) -> Self {
        let mut nearby = SpatialGrid::new(grid.size());
        for (index, solid) in solids.iter().enumerate() {
            nearby.put(index, solid.pose.position.truncate(), solid.figure.radius() + BODY_RADIUS);
        }
        let per_cell =
            (MOST_POINTS / (grid.size().x * grid.size().y)).isqrt().clamp(1, FINEST_POINTS_PER_CELL);
        Self { grid, solids, nearby, spacing: 1.0 / per_cell as f32, gaps: HashMap::new() }
    }

    /// The lattice takes in the centre of each cell, which is where doors and fences stand.
    pub fn feet(&self, node: NavNode) -> Vec3 {
        (IVec2::from(node.point).as_vec2() * self.spacing + 0.5).extend(node.floor())
    }

    pub fn nearest(&mut self, feet: Vec3) -> Option<NavNode> {
        let middle = ((feet.truncate() - 0.5) / self.spacing).round().as_ivec2();
        let mut nodes = Vec::new();
        for point in cells_between(middle - 2, middle + 2) {
            nodes.extend(
                self.gaps(point)
                    .iter()
                    .rfind(|gap| gap.floor <= feet.z + STEP_HEIGHT)
                    .map(|gap| NavNode::new(point, gap.floor)),
            );
        }
        // Beside the feet is nearer than far below them, but below is better than nowhere.
        let distance = |node: &NavNode| ((self.feet(*node) - feet) * Vec3::new(1.0, 1.0, 0.1)).length();
        nodes.into_iter().min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// Every stance that one step, jump, drop or running leap leads to.
    pub fn moves(&mut self, from: NavNode) -> Vec<NavNode> {
        let (point, floor) = (IVec2::from(from.point), from.floor());
        let ceiling = self.gaps(point).iter().find(|gap| gap.floor == floor).map_or(floor, |gap| gap.ceiling);
        let mut moves = Vec::new();
        for way in Side::ALL.map(Side::outwards) {
            for step in 1.. {
                let highest =
                    (floor + highest_leap(step as f32 * self.spacing)).min(ceiling - CROUCHED_HEIGHT);
                let next = point + way * step;
                let passable =
                    |gap: &&Gap| gap.floor <= highest.max(floor) && gap.ceiling >= floor + CROUCHED_HEIGHT;
                let landings: Vec<_> = self.gaps(next).iter().filter(passable).map(|gap| gap.floor).collect();
                moves.extend(landings.iter().map(|&landing| NavNode::new(next, landing)));
                // A leap goes on only over a drop, and until it is back down to where it began.
                if highest < floor || landings.last().is_none_or(|&landing| landing >= floor - STEP_HEIGHT) {
                    break;
                }
            }
        }
        moves
    }

    /// From the ground up.
    fn gaps(&mut self, point: IVec2) -> &[Gap] {
        self.gaps.entry(point).or_insert_with(|| {
            let place: Vec2 = point.as_vec2() * self.spacing + 0.5;
            let solids = self.nearby.at(place).map(|index| self.solids[index]).collect();
            let mut obstacles = CollisionWorld { grid: self.grid, solids }.obstacles(place, BODY_RADIUS);
            obstacles.retain(|obstacle| obstacle.push_out(place, BODY_RADIUS).is_some());
            let mut floors: Vec<_> =
                obstacles.iter().map(|obstacle| obstacle.top).filter(|top| top.is_finite()).collect();
            floors.sort_by(f32::total_cmp);
            floors.dedup_by(|higher, lower| *higher - *lower < 1e-3);
            floors.retain(|&floor| fits(&obstacles, place.extend(floor), BODY_RADIUS, CROUCHED_HEIGHT));
            let ceiling = |floor: f32| {
                obstacles
                    .iter()
                    .map(|obstacle| obstacle.bottom)
                    .filter(|&bottom| bottom > floor)
                    .fold(f32::INFINITY, f32::min)
            };
            floors.into_iter().map(|floor| Gap { floor, ceiling: ceiling(floor) }).collect()
        })
    }
}
