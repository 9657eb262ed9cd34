//! The places where a body can stand, sampled on a lattice of points.
//!
//! A cell near a thing or on terrain has sixteen points. Any other has just its middle one, since among
//! blocks alone a body that fits anywhere in a cell fits there.

use std::ops::{Index, Range};

use glam::{IVec2, Vec2, Vec3};
use rustc_hash::FxHashMap;

use super::guard::{Guard, GuardId, Guards};
use super::solids::{SolidIndex, spans_overlap};
use crate::world::map::{BODY_RADIUS, CROUCHED_HEIGHT, STANDING_HEIGHT, STEP_HEIGHT};
use crate::world::math::{Array2, cell_of, cells_between};
use crate::world::physics::{Contacts, Obstacle, REACH_CELLS, SKIN};
use crate::world::proof::rules::{EventSource, LevelRules, PATH_SPACING_CELLS, Solidity, ThingId};

/// Along each side of a cell. At this spacing a body cannot pass a fence between two points.
pub const POINTS_PER_CELL: i32 = 4;
/// Keeps every point off the cells' edges, where rounding would decide which cell it is in.
const SHIFT_CELLS: f32 = 0.015;
/// With this much room at two neighbouring points, a body has room all the way between them.
const ROOMY_RADIUS: f32 = 0.234;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(pub(super) u32);

/// A floor at a point of the lattice, with room for a crouching body.
#[derive(Clone, Copy)]
pub struct NavNode {
    pub feet: Vec3,
    pub ceiling: f32,
    pub guard: GuardId,
    /// Whether something is so close that a move to or from here must be rehearsed.
    pub is_tight: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum CellPoints {
    Coarse,
    Fine,
}

pub struct Lattice<'a> {
    pub solids: SolidIndex<'a>,
    pub guards: Guards,
    /// For each cell, how it is sampled, and once it has been, the index of its first column.
    cells: Array2<(CellPoints, Option<u32>)>,
    /// The nodes at each point.
    columns: Vec<Range<u32>>,
    nodes: Vec<NavNode>,
    /// The heights that gates fill, at the points that have any.
    gate_spans: FxHashMap<IVec2, Vec<(ThingId, (f32, f32))>>,
}

impl<'a> Lattice<'a> {
    pub fn new(rules: &'a LevelRules<'a>) -> Self {
        let grid = &rules.level.grid;
        let mut cells = Array2::from_fn(grid.size(), |_| (CellPoints::Coarse, None));
        let mut refine = |centre: Vec3, reach: Vec2| {
            let [first, last] = [-reach, reach].map(|offset| cell_of(centre.truncate() + offset));
            for cell in cells_between(first.max(IVec2::ZERO), last.min(grid.size() - 1)) {
                cells.set(cell, (CellPoints::Fine, None));
            }
        };
        if let Some(terrain) = &grid.terrain {
            refine(terrain.pose.position, terrain.figure.footprint / 2.0 + ROOMY_RADIUS);
        }
        for (id, thing) in rules.things() {
            let margin = match rules.solidity(id) {
                _ if !rules.script(id.into()).is_empty() => REACH_CELLS,
                Solidity::NotSolid if rules.script(EventSource::Touch(id)).is_empty() => continue,
                // Enough for a point beside the thing, to walk round it by.
                _ => 2.0 * ROOMY_RADIUS,
            };
            let reach = Vec2::splat(thing.radius() + margin);
            match &thing.route {
                Some(route) => {
                    let lap = route.path(thing.pose, grid, PATH_SPACING_CELLS).lap;
                    lap.into_iter().for_each(|position| refine(position, reach));
                }
                None => refine(thing.pose.position, reach),
            }
        }
        Self {
            solids: SolidIndex::new(rules),
            guards: Guards::new(),
            cells,
            columns: Vec::new(),
            nodes: Vec::new(),
            gate_spans: FxHashMap::default(),
        }
    }

    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    pub fn point_near(place: Vec3) -> IVec2 {
        ((place.truncate() - SHIFT_CELLS) * POINTS_PER_CELL as f32).round().as_ivec2()
    }

    pub fn is_fine(&self, cell: IVec2) -> bool {
        self.cells.get(cell).is_some_and(|(points, _)| points == CellPoints::Fine)
    }

    /// The nodes at `point`, or `None` if the lattice has no such point.
    #[inline]
    pub fn nodes_at(&mut self, point: IVec2) -> Option<impl Iterator<Item = NodeId> + use<>> {
        let spacing = IVec2::splat(POINTS_PER_CELL);
        let (cell, within) = (point.div_euclid(spacing), point.rem_euclid(spacing));
        let offset = match self.cells.get(cell)?.0 {
            CellPoints::Fine => within.y * POINTS_PER_CELL + within.x,
            CellPoints::Coarse => (within == spacing / 2).then_some(0)?,
        };
        let column = self.columns_in(cell).start + offset as usize;
        Some(self.columns[column].clone().map(NodeId))
    }

    pub fn nodes_in(&mut self, cell: IVec2) -> impl Iterator<Item = NodeId> + use<> {
        let columns = self.columns_in(cell);
        let ends = self.columns[columns.clone()].first().zip(self.columns[columns].last());
        ends.map_or(0..0, |(first, last)| first.start..last.end).map(NodeId)
    }

    /// The gates that are in the way at the point of `node`, anywhere between two heights.
    pub fn gates_between(&self, node: NodeId, heights: (f32, f32)) -> impl Iterator<Item = ThingId> {
        let spans = self.gate_spans.get(&Self::point_near(self[node].feet)).into_iter().flatten();
        spans.filter(move |(_, span)| spans_overlap(*span, heights)).map(|&(id, _)| id)
    }

    /// Samples the cell if that has not been done.
    fn columns_in(&mut self, cell: IVec2) -> Range<usize> {
        let Some((points, known)) = self.cells.get(cell) else { return 0..0 };
        let (low, high) = match points {
            CellPoints::Fine => (0, POINTS_PER_CELL - 1),
            CellPoints::Coarse => (POINTS_PER_CELL / 2, POINTS_PER_CELL / 2),
        };
        let first = known.unwrap_or_else(|| {
            let (first, corner) = (self.columns.len() as u32, cell * POINTS_PER_CELL);
            cells_between(corner + low, corner + high).for_each(|point| self.add_column(point));
            self.cells.set(cell, (points, Some(first)));
            first
        }) as usize;
        first..first + (high - low + 1).pow(2) as usize
    }

    fn add_column(&mut self, point: IVec2) {
        let place = point.as_vec2() / POINTS_PER_CELL as f32 + SHIFT_CELLS;
        let first = self.nodes.len();
        let fixed = self.solids.world(place, ROOMY_RADIUS, |_| false).contacts(place, ROOMY_RADIUS);
        let gates: Vec<_> = self.solids.gates_near(place, BODY_RADIUS).collect();
        for &id in &gates {
            let spans = self.solids.spans(id, place).into_iter().map(|span| (id, span));
            self.gate_spans.entry(point).or_default().extend(spans);
        }
        self.add_nodes(&fixed, 0, None);
        for id in gates.into_iter().filter(|&id| self.solids.rules.solidity(id) == Solidity::Conditional) {
            let mut with_gate = fixed.clone();
            with_gate.obstacles.extend(self.solids.parts(id, place, ROOMY_RADIUS));
            self.add_nodes(&with_gate, fixed.obstacles.len(), Some(id));
        }
        self.columns.push(first as u32..self.nodes.len() as u32);
    }

    /// Adds a node on each top with room, of the `roomy` obstacles from index `first` on, which are of `support`.
    fn add_nodes(&mut self, roomy: &Contacts, first: usize, support: Option<ThingId>) {
        let (place, touched) = (roomy.centre, roomy.within(BODY_RADIUS));
        let ground = roomy.obstacles[first..].iter().filter(|part| part.meets(place, BODY_RADIUS));
        let mut floors: Vec<_> = ground.map(|part| part.top).collect();
        floors.sort_by(f32::total_cmp);
        floors.dedup_by(|higher, lower| *higher - *lower < SKIN);
        // Water stops a body whose very middle is over it, even in the gap between two planks.
        let is_over_water = self.solids.rules.level.grid.stack_under(place).is_some_and(|stack| stack.water);
        for feet in floors.into_iter().map(|floor| place.extend(floor)) {
            if !feet.z.is_finite() || !touched.has_room(feet.z, CROUCHED_HEIGHT) {
                continue;
            }
            let above = touched.obstacles.iter().map(|part| part.bottom).filter(|&z| z > feet.z);
            let ceiling = above.fold(f32::INFINITY, f32::min);
            let body = (feet.z, ceiling.min(feet.z + STANDING_HEIGHT));
            let is_close =
                |part: &Obstacle| spans_overlap((part.bottom, part.top), (body.0 + STEP_HEIGHT, body.1));
            let is_tight = is_over_water || roomy.obstacles.iter().any(is_close);
            let node = NodeId(self.nodes.len() as u32);
            self.nodes.push(NavNode { feet, ceiling, guard: GuardId::NONE, is_tight });
            let clear = self.gates_between(node, body).filter(|&id| Some(id) != support).collect();
            self.nodes[node.0 as usize].guard = self.guards.intern(Guard { clear, support });
        }
    }
}

impl Index<NodeId> for Lattice<'_> {
    type Output = NavNode;

    fn index(&self, id: NodeId) -> &NavNode {
        &self.nodes[id.0 as usize]
    }
}
