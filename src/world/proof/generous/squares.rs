//! Divides a level into squares, and finds the heights at which a body might be somewhere in each. A solid
//! blocks a square only if it blocks all of it, and is a floor if it is under any part.

use glam::{IVec2, Vec2, Vec3};

use crate::world::map::{BODY_RADIUS, CROUCHED_HEIGHT, STEP_HEIGHT};
use crate::world::math::{SpatialGrid, cells_between, centre_of};
use crate::world::physics::{Obstacle, SKIN};
use crate::world::proof::navigation::SolidIndex;
use crate::world::proof::rules::{LevelRules, PATH_SPACING_CELLS, Solidity, ThingId};

/// A large map has larger squares, to keep to about this many. They only make the model more generous.
const MAX_SQUARES: i32 = 400_000;
/// Odd numbers, so that doors and fences run through the middles of squares.
const SQUARES_PER_CELL: [i32; 3] = [5, 3, 1];
/// Covers rounding, and a stride that cuts the corner of a square.
const SLACK_CELLS: f32 = 0.02;

/// Whether a thing may be in the way, and whether it may be out of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Never,
    Sometimes,
    Always,
}

/// A range of heights that the feet might be in.
#[derive(Debug, PartialEq)]
pub struct Gap {
    pub low: f32,
    pub high: f32,
    /// The heights within it that might be stood at.
    pub floors: Vec<f32>,
}

pub struct Squares<'a> {
    pub per_cell: i32,
    /// For each thing.
    pub presence: Vec<Presence>,
    solids: SolidIndex<'a>,
    /// Each place that a solid thing walks through, in the order of the things.
    walkers: Vec<(ThingId, Vec3)>,
    walkers_nearby: SpatialGrid<2>,
}

impl<'a> Squares<'a> {
    pub fn new(rules: &'a LevelRules<'a>) -> Self {
        let grid = &rules.level.grid;
        let fits = |count: &i32| grid.size().x * grid.size().y * count * count <= MAX_SQUARES;
        let (mut walkers, mut walkers_nearby) = (Vec::new(), SpatialGrid::new(grid.size()));
        for (id, thing) in rules.things().filter(|(id, _)| rules.solidity(*id).has_route()) {
            let Some((route, figure)) = thing.route.as_ref().zip(thing.figure.as_ref()) else { continue };
            for position in route.path(thing.pose, grid, PATH_SPACING_CELLS).all() {
                walkers_nearby.put(walkers.len(), position.truncate(), figure.radius() + PATH_SPACING_CELLS);
                walkers.push((id, position));
            }
        }
        Self {
            per_cell: SQUARES_PER_CELL.into_iter().find(fits).unwrap_or(1),
            presence: vec![Presence::Always; rules.things().count()],
            solids: SolidIndex::new(rules),
            walkers,
            walkers_nearby,
        }
    }

    pub fn size(&self) -> IVec2 {
        self.solids.rules.level.grid.size() * self.per_cell
    }

    pub fn side(&self) -> f32 {
        1.0 / self.per_cell as f32
    }

    /// How far a point of a square can be from its centre.
    pub fn radius(&self) -> f32 {
        self.side() * std::f32::consts::FRAC_1_SQRT_2 + SLACK_CELLS
    }

    pub fn centre(&self, square: IVec2) -> Vec2 {
        centre_of(square) * self.side()
    }

    pub fn square_at(&self, point: Vec2) -> IVec2 {
        (point * self.per_cell as f32).floor().as_ivec2()
    }

    /// The squares whose gaps can depend on a thing, and those beside them. Some may come more than once.
    pub fn around_thing(&self, id: ThingId) -> impl Iterator<Item = IVec2> {
        let thing = self.solids.rules.thing(id);
        let reach = thing.radius() + BODY_RADIUS + 1.0;
        let from_own = &self.walkers[self.walkers.partition_point(|(walker, _)| *walker < id)..];
        let walked = from_own.iter().take_while(move |(walker, _)| *walker == id).map(|&(_, base)| base);
        std::iter::once(thing.pose.position).chain(walked).flat_map(move |base| {
            let [first, last] = [-reach, reach].map(|offset| self.square_at(base.truncate() + offset));
            cells_between(first - 1, last + 1)
        })
    }

    /// From the ground up.
    pub fn gaps(&self, square: IVec2) -> Vec<Gap> {
        let (centre, reach) = (self.centre(square), self.radius() + BODY_RADIUS);
        let stays = |id: ThingId| {
            self.presence[id.0] == Presence::Always
                && !matches!(self.solids.rules.solidity(id), Solidity::Spinning | Solidity::Blocking)
        };
        let obstacles = self.solids.world(centre, reach, stays).contacts(centre, reach).obstacles;
        let changing = self.changing_floors(centre, reach, stays);

        // A box grown by the body's radius is convex, so it covers the square if it covers the corners.
        let corners = [(-0.5, -0.5), (-0.5, 0.5), (0.5, -0.5), (0.5, 0.5)]
            .map(|way| centre + Vec2::from(way) * self.side());
        let covers = |obstacle: &&Obstacle| {
            corners.iter().all(|&corner| obstacle.meets(corner, BODY_RADIUS - SLACK_CELLS))
        };
        let mut blockers: Vec<_> = obstacles.iter().filter(covers).collect();
        blockers.sort_by(|a, b| a.bottom.total_cmp(&b.bottom));
        let ceilings = blockers.iter().map(|blocker| (blocker.bottom, blocker.top));

        // Nothing crosses water, even in the air, unless it is above something dry.
        let water = self.solids.rules.level.grid.stack_under(centre).filter(|stack| stack.water);
        let dry = obstacles.iter().filter(|part| !part.is_water && part.meets(centre, self.radius()));
        let lowest_dry =
            dry.map(|part| part.top).chain(changing.iter().copied()).fold(f32::INFINITY, f32::min);
        let (mut gaps, mut low) = (Vec::new(), if water.is_some() { lowest_dry } else { f32::NEG_INFINITY });
        for (bottom, top) in ceilings.chain([(f32::INFINITY, f32::INFINITY)]) {
            let high = bottom - CROUCHED_HEIGHT + 2.0 * SKIN;
            if low.is_finite() && low <= high {
                let tops = obstacles.iter().map(|obstacle| obstacle.top).chain(changing.iter().copied());
                let mut floors: Vec<_> =
                    tops.filter(|top| top.is_finite() && (low..=high).contains(top)).collect();
                floors.sort_by(f32::total_cmp);
                floors.dedup();
                gaps.push(Gap { low, high, floors });
            }
            low = low.max(top);
        }
        gaps
    }

    /// The floors that things which move, open or come and go might give. A door gives its top. Any other
    /// might be stood on at any height, or lift the player by appearing where they are.
    fn changing_floors(&self, centre: Vec2, reach: f32, stays: impl Fn(ThingId) -> bool) -> Vec<f32> {
        let rules = self.solids.rules;
        let standing = self.solids.gates_near(centre, reach).filter(|&id| !stays(id));
        let standing = standing.map(|id| (id, rules.thing(id).pose.position));
        let walking =
            self.walkers_nearby.within(centre - reach, centre + reach).map(|index| self.walkers[index]);
        let mut floors = Vec::new();
        for (id, base) in standing.chain(walking).filter(|(id, _)| self.presence[id.0] != Presence::Never) {
            let Some(figure) = &rules.thing(id).figure else { continue };
            if base.truncate().distance(centre) <= figure.radius() + reach + PATH_SPACING_CELLS {
                let is_door = rules.solidity(id) == Solidity::Door;
                let rungs = if is_door { 0 } else { (figure.height / STEP_HEIGHT) as u32 };
                floors.extend((0..=rungs).map(|rung| base.z + figure.height - rung as f32 * STEP_HEIGHT));
            }
        }
        floors
    }
}
