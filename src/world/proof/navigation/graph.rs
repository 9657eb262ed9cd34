//! The navigation graph: the steps, hops and drops between neighbouring nodes, and any leaps that are added.

use std::ops::Range;

use glam::{IVec2, Vec3};
use rustc_hash::FxHashMap;

use super::guard::{Guard, GuardId};
use super::lattice::{Lattice, NavNode, NodeId, POINTS_PER_CELL};
use super::steering::{JumpTiming, Manoeuvre, Rehearsal};
use crate::world::map::{BODY_RADIUS, CROUCHED_HEIGHT, STANDING_HEIGHT};
use crate::world::math::{Side, cells_between};
use crate::world::physics::{Collider, FARTHEST_NUDGE_CELLS, SKIN, highest_leap, nearest_open_place};
use crate::world::proof::rules::{FlagCounts, LevelRules, Solidity, ThingId};

/// How many of the nodes nearest to a place are tried, to find one that can be walked to from it.
const NEAREST_NODES_TRIED: usize = 12;
const ON_NODE_CELLS: f32 = 0.01;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NavEdge {
    pub from: NodeId,
    pub to: NodeId,
    /// It includes the guard of `to`.
    pub guard: GuardId,
    pub jump: JumpTiming,
}

/// An edge to a neighbouring node, without what all of a node's steps share. A large level has millions.
#[derive(Clone, Copy)]
struct Step {
    to: NodeId,
    guard: GuardId,
}

impl Step {
    fn edge_from(self, from: NodeId) -> NavEdge {
        NavEdge { from, to: self.to, guard: self.guard, jump: JumpTiming::WhenBlocked }
    }
}

pub struct NavGraph<'a> {
    pub rules: &'a LevelRules<'a>,
    pub(super) lattice: Lattice<'a>,
    /// For each node, once they have been worked out, its edges in `steps`.
    step_ranges: Vec<Option<Range<u32>>>,
    steps: Vec<Step>,
    leaps: FxHashMap<NodeId, Vec<NavEdge>>,
}

impl<'a> NavGraph<'a> {
    pub fn new(rules: &'a LevelRules<'a>) -> Self {
        let lattice = Lattice::new(rules);
        Self { rules, lattice, step_ranges: Vec::new(), steps: Vec::new(), leaps: FxHashMap::default() }
    }

    pub fn node(&self, id: NodeId) -> NavNode {
        self.lattice[id]
    }

    pub fn feet(&self, id: NodeId) -> Vec3 {
        self.lattice[id].feet
    }

    pub fn guard(&self, id: GuardId) -> &Guard {
        self.lattice.guards.get(id)
    }

    pub fn allows(&self, guard: GuardId, flags: &FlagCounts) -> bool {
        guard.is_none() || self.guard(guard).holds(self.rules, flags)
    }

    /// Whether a player at the start of `edge` can take it. They can always leave a doorway that they stand
    /// in, and can pass a locked door that `is_ajar`.
    pub fn is_open(&self, edge: NavEdge, flags: &FlagCounts, is_ajar: impl Fn(ThingId) -> bool) -> bool {
        let (guard, standing_in) = (self.guard(edge.guard), &self.guard(self.node(edge.from).guard).clear);
        let is_clear =
            |&id: &ThingId| !self.rules.is_active(id, flags) || standing_in.contains(&id) || is_ajar(id);
        guard.is_supported(self.rules, flags) && guard.clear.iter().all(is_clear)
    }

    /// The doors that the player must have open to take `edge`, apart from any that they stand in.
    pub fn doors_entered(&self, edge: NavEdge) -> impl Iterator<Item = ThingId> {
        let standing_in = &self.guard(self.node(edge.from).guard).clear;
        let is_new_door =
            |id: &ThingId| self.rules.solidity(*id) == Solidity::Door && !standing_in.contains(id);
        self.guard(edge.guard).clear.iter().copied().filter(is_new_door)
    }

    /// The edges from a node whose steps have been worked out.
    pub fn edges(&self, from: NodeId) -> impl Iterator<Item = NavEdge> {
        let range = self.step_ranges.get(from.0 as usize).cloned().flatten().unwrap_or(0..0);
        let steps = &self.steps[range.start as usize..range.end as usize];
        steps
            .iter()
            .map(move |step| step.edge_from(from))
            .chain(self.leaps.get(&from).into_iter().flatten().copied())
    }

    /// Works out the edges from a node to its neighbours, if that has not been done.
    pub(super) fn find_steps(&mut self, from: NodeId) {
        if self.step_ranges.get(from.0 as usize).is_some_and(Option::is_some) {
            return;
        }
        let (first, point) = (self.steps.len() as u32, Lattice::point_near(self.feet(from)));
        for way in Side::ALL.map(Side::outwards) {
            let neighbours =
                (1..=POINTS_PER_CELL).find_map(|steps| self.lattice.nodes_at(point + way * steps));
            for to in neighbours.into_iter().flatten() {
                let step = self.step(from, to);
                self.steps.extend(step);
            }
        }
        self.step_ranges.resize(self.lattice.node_count(), None);
        self.step_ranges[from.0 as usize] = Some(first..self.steps.len() as u32);
    }

    pub(super) fn add_leap(&mut self, leap: NavEdge) {
        self.leaps.entry(leap.from).or_default().push(leap);
    }

    fn step(&mut self, from: NodeId, to: NodeId) -> Option<Step> {
        let (a, b) = (self.node(from), self.node(to));
        let higher = a.feet.z.max(b.feet.z);
        let headroom = a.ceiling.min(b.ceiling) - higher;
        if b.feet.z - a.feet.z > highest_leap(0.0) - SKIN || headroom < CROUCHED_HEIGHT - SKIN {
            return None;
        }
        let mut step = Step { to, guard: b.guard };
        if (a.is_tight || b.is_tight) && !self.rehearse(step.edge_from(from)).arrived {
            return None;
        }
        if a.feet.z != b.feet.z {
            // The body rises or falls at the lower point, where gates may be in the way.
            let (lower, head) =
                (if a.feet.z < b.feet.z { from } else { to }, higher + headroom.min(STANDING_HEIGHT));
            let own = self.guard(self.node(lower).guard);
            let passed = self.lattice.gates_between(lower, (self.feet(lower).z, head));
            let passed = passed.filter(|&id| Some(id) != own.support && !own.clear.contains(&id)).collect();
            step.guard = self.lattice.guards.with_clear(b.guard, passed);
        }
        Some(step)
    }

    pub fn manoeuvre(&self, edge: NavEdge) -> Manoeuvre {
        let (a, b) = (self.node(edge.from), self.node(edge.to));
        let crouch = a.ceiling.min(b.ceiling) - a.feet.z.max(b.feet.z) < STANDING_HEIGHT;
        Manoeuvre { to: b.feet, crouch, jump: edge.jump }
    }

    /// Rehearses an edge with no gates there but those that its ends stand on.
    pub(super) fn rehearse(&self, edge: NavEdge) -> Rehearsal {
        let supports = [edge.from, edge.to].map(|node| self.guard(self.node(node).guard).support);
        self.rehearse_from(self.feet(edge.from), self.manoeuvre(edge), |id| supports.contains(&Some(id)))
    }

    fn rehearse_from(
        &self,
        feet: Vec3,
        manoeuvre: Manoeuvre,
        present: impl Fn(ThingId) -> bool,
    ) -> Rehearsal {
        let (from, to) = (feet.truncate(), manoeuvre.to.truncate());
        let world = self.lattice.solids.world((from + to) / 2.0, from.distance(to) / 2.0 + 1.0, present);
        manoeuvre.rehearse(feet, &world)
    }

    /// Whether a run from `feet` arrives without touching a gate or stepping into another trigger.
    pub fn is_clear_run(&self, feet: Vec3, manoeuvre: Manoeuvre) -> bool {
        let Rehearsal { arrived, trail, .. } = self.rehearse_from(feet, manoeuvre, |_| false);
        arrived
            && trail.iter().all(|&passed| self.rules.trigger_at(passed) == self.rules.trigger_at(feet))
            && self.lattice.solids.gates_touched(&trail, manoeuvre.body_height()).is_empty()
    }

    /// The gates that decide which node [`Self::locate`] finds for `feet`, and are in the way.
    pub fn active_gates_near(&self, feet: Vec3, flags: &FlagCounts) -> Vec<ThingId> {
        let gates = self.lattice.solids.gates_near(feet.truncate(), 1.5);
        gates.filter(|&id| self.rules.is_active(id, flags)).collect()
    }

    /// The node that `feet` are on, if any.
    pub fn node_at(&mut self, feet: Vec3, flags: &FlagCounts) -> Option<NodeId> {
        self.lattice.nodes_at(Lattice::point_near(feet))?.find(|&id| {
            let node = self.node(id);
            node.feet.distance(feet) < ON_NODE_CELLS && self.guard(node.guard).is_supported(self.rules, flags)
        })
    }

    /// A node close to `feet` that a player who is put there can get to, and how. It avoids `walkers`.
    pub fn locate(
        &mut self,
        mut feet: Vec3,
        flags: &FlagCounts,
        walkers: &[Collider<'a>],
    ) -> Option<(NodeId, Manoeuvre)> {
        let rules = self.rules;
        let present = |id| rules.is_active(id, flags);
        let mut world = self.lattice.solids.world(feet.truncate(), FARTHEST_NUDGE_CELLS as f32, present);
        world.solids.extend(walkers);
        let crouch = !world.has_room(feet, BODY_RADIUS, STANDING_HEIGHT);
        if !world.has_room(feet, BODY_RADIUS, CROUCHED_HEIGHT) {
            feet = nearest_open_place(&world, feet, CROUCHED_HEIGHT, FARTHEST_NUDGE_CELLS);
        }
        let (floor, _) = world.contacts(feet.truncate(), BODY_RADIUS).floor_and_ceiling(feet.z);
        let ground = feet.truncate().extend(if floor.is_finite() { floor } else { feet.z });
        let (middle, around) = (Lattice::point_near(feet), IVec2::splat(POINTS_PER_CELL));
        let points = cells_between(middle - around, middle + around);
        let mut nodes: Vec<_> = points.filter_map(|point| self.lattice.nodes_at(point)).flatten().collect();
        nodes.retain(|&node| {
            self.allows(self.node(node).guard, flags)
                && !walkers.iter().any(|walker| walker.overlaps(self.feet(node), STANDING_HEIGHT))
        });
        let remoteness = |node: &NodeId| {
            let changes_trigger = rules.trigger_at(self.feet(*node)) != rules.trigger_at(feet);
            self.feet(*node).distance(ground) + f32::from(changes_trigger)
        };
        nodes.sort_by(|a, b| remoteness(a).total_cmp(&remoteness(b)));
        nodes.into_iter().take(NEAREST_NODES_TRIED).find_map(|id| {
            let NavNode { feet: to, ceiling, .. } = self.node(id);
            let crouch = crouch || ceiling - to.z < STANDING_HEIGHT;
            let manoeuvre = Manoeuvre { to, crouch, jump: JumpTiming::WhenBlocked };
            manoeuvre.rehearse(feet, &world).arrived.then_some((id, manoeuvre))
        })
    }

    /// Where a player at `node` lands when what they stand on has gone.
    pub fn node_below(&mut self, node: NodeId, flags: &FlagCounts) -> Option<NodeId> {
        let feet = self.feet(node);
        let below = self.lattice.nodes_at(Lattice::point_near(feet))?.filter(|&other| {
            self.feet(other).z <= feet.z + SKIN
                && self.guard(self.node(other).guard).is_supported(self.rules, flags)
        });
        below.max_by(|&a, &b| self.feet(a).z.total_cmp(&self.feet(b).z))
    }
}
