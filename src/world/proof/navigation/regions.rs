//! Groups a level's nodes into regions. Within one, the player can go anywhere and come back without
//! passing a gate or setting off a trigger, so the state search need not know where in it they are.

use std::collections::BTreeSet;
use std::ops::Index;

use glam::{Vec2, Vec3};
use rustc_hash::FxHashSet;

use super::graph::{NavEdge, NavGraph};
use super::guard::GuardId;
use super::lattice::NodeId;
use super::leaps;
use super::use_spots::{UseSpot, UseTargets};
use crate::world::map::STEP_HEIGHT;
use crate::world::math::cell_of;
use crate::world::proof::rules::{EventSource, LevelRules, Solidity, condition_of};

/// A goal counts as reached from this near.
pub const GOAL_CELLS: f32 = 1.5;
/// Exploring stops here, which bounds the time and memory that one level takes.
const MAX_NODES: usize = 4_000_000;
/// How many regions are searched for a way to walk somewhere, before a leap to it is tried.
const MAX_DETOUR_REGIONS: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RegionId(u32);

pub struct Region {
    pub first_node: NodeId,
    pub trigger: Option<EventSource>,
    /// The guard of all its nodes.
    pub guard: GuardId,
    /// One edge to each neighbouring region, for each guard that such edges have. A trigger has one from
    /// each side, since the side decides where the player can hurry on to.
    pub links: Vec<NavEdge>,
    pub use_spots: Vec<UseSpot>,
    /// The indices of the level's goals whose places are in or near it.
    pub goals: BTreeSet<usize>,
}

pub struct Regions<'a> {
    pub graph: NavGraph<'a>,
    /// Whether the level was too large to explore to the end.
    pub is_truncated: bool,
    targets: UseTargets<'a>,
    of_node: Vec<Option<RegionId>>,
    regions: Vec<Region>,
}

impl<'a> Regions<'a> {
    pub fn new(rules: &'a LevelRules<'a>) -> Self {
        Self {
            graph: NavGraph::new(rules),
            is_truncated: false,
            targets: UseTargets::new(rules),
            of_node: Vec::new(),
            regions: Vec::new(),
        }
    }

    /// `None` for a node that has not been explored. The far end of every link has been.
    pub fn of(&self, node: NodeId) -> Option<RegionId> {
        self.of_node.get(node.0 as usize).copied().flatten()
    }

    /// The story event that taking `edge` starts, if both of its ends have been explored.
    pub fn trigger_entered(&self, edge: NavEdge) -> Option<EventSource> {
        let (left, entered) = (self[self.of(edge.from)?].trigger, self[self.of(edge.to)?].trigger);
        entered.filter(|_| entered != left)
    }

    /// The regions that have a node in the cell of `feet`, at about their height.
    pub fn around(&mut self, feet: Vec3) -> Vec<RegionId> {
        let nodes = self.graph.lattice.nodes_in(cell_of(feet.truncate()));
        let level = nodes.filter(|&node| (self.graph.feet(node).z - feet.z).abs() <= STEP_HEIGHT);
        level.filter_map(|node| self.of(node)).collect()
    }

    /// Finds the region of `node`, and all that can be reached from it with any flags.
    pub fn explore(&mut self, node: NodeId) -> Option<RegionId> {
        let mut awaiting_leaps = self.explore_on_foot(node);
        while let Some((id, nodes)) = awaiting_leaps.pop().filter(|_| !self.is_truncated) {
            let mut reached = self.walkable_from(id);
            let of_node = &self.of_node;
            let is_new = |node: NodeId| {
                of_node.get(node.0 as usize).copied().flatten().is_none_or(|id| !reached.contains(&id))
            };
            for (from, to) in leaps::candidates(&mut self.graph, &nodes, is_new) {
                if self.of(to).is_some_and(|id| reached.contains(&id)) {
                    continue;
                }
                let Some(leap) = leaps::rehearsed_leap(&mut self.graph, from, to) else { continue };
                awaiting_leaps.extend(self.explore_on_foot(to));
                let Some(landing) = self.of(to) else { break };
                self.graph.add_leap(leap);
                self.regions[id.0 as usize].links.push(leap);
                reached.insert(landing);
                if self.is_always_open(leap) && self[landing].trigger.is_none() {
                    reached.extend(self.walkable_from(landing));
                }
            }
        }
        self.of(node)
    }

    /// The same, without leaps. Gives each new region, with its nodes.
    fn explore_on_foot(&mut self, node: NodeId) -> Vec<(RegionId, Vec<NodeId>)> {
        let (mut found, mut seeds) = (Vec::new(), vec![node]);
        while let Some(seed) = seeds.pop() {
            self.is_truncated |= self.graph.lattice.node_count() > MAX_NODES;
            if self.of(seed).is_none() && !self.is_truncated {
                let (id, nodes) = self.add_region(seed);
                seeds.extend(self[id].links.iter().map(|link| link.to));
                found.push((id, nodes));
            }
        }
        for &(id, _) in &found {
            let (mut links, mut seen) =
                (std::mem::take(&mut self.regions[id.0 as usize].links), BTreeSet::new());
            links.retain(|&link| {
                let way = cell_of(self.graph.feet(link.to).truncate())
                    - cell_of(self.graph.feet(link.from).truncate());
                let side = self.trigger_entered(link).map(|_| way.signum().to_array());
                self.of(link.to).is_some_and(|to| to != id && seen.insert((to, link.guard, side)))
            });
            links.shrink_to_fit();
            self.regions[id.0 as usize].links = links;
        }
        found
    }

    /// Floods from `seed` along the edges that go both ways. Every other edge is left as a link.
    fn add_region(&mut self, seed: NodeId) -> (RegionId, Vec<NodeId>) {
        let (id, rules) = (RegionId(self.regions.len() as u32), self.graph.rules);
        let (trigger, guard) = (rules.trigger_at(self.graph.feet(seed)), self.graph.node(seed).guard);
        let mut region = Region {
            first_node: seed,
            trigger,
            guard,
            links: Vec::new(),
            use_spots: Vec::new(),
            goals: BTreeSet::new(),
        };
        let (mut nodes, mut edges) = (vec![seed], Vec::new());
        self.assign(seed, id);
        self.graph.find_steps(seed);
        let mut next = 0;
        while let Some(&node) = nodes.get(next).filter(|_| self.graph.lattice.node_count() <= MAX_NODES) {
            next += 1;
            let feet = self.graph.feet(node);
            self.targets.add_spots(node, feet, &mut region.use_spots);
            let is_near = |place: Vec2| place.distance(feet.truncate()) <= GOAL_CELLS;
            let goals = rules.level.story.goals.iter().enumerate();
            region
                .goals
                .extend(goals.filter(|(_, goal)| goal.place.is_some_and(is_near)).map(|(index, _)| index));

            edges.extend(self.graph.edges(node).filter(|edge| self.of(edge.to) != Some(id)));
            for edge in edges.drain(..) {
                self.graph.find_steps(edge.to);
                let is_alike = edge.guard == guard && rules.trigger_at(self.graph.feet(edge.to)) == trigger;
                if is_alike && self.graph.edges(edge.to).any(|back| back.to == node && back.guard == guard) {
                    self.assign(edge.to, id);
                    nodes.push(edge.to);
                } else {
                    region.links.push(edge);
                }
            }
        }
        self.regions.push(region);
        (id, nodes)
    }

    fn assign(&mut self, node: NodeId, id: RegionId) {
        self.of_node.resize(self.graph.lattice.node_count(), None);
        self.of_node[node.0 as usize] = Some(id);
    }

    /// Regions near `start` that can be reached from it whatever the flags, without crossing a trigger.
    fn walkable_from(&self, start: RegionId) -> FxHashSet<RegionId> {
        let (mut reached, mut queue) = (FxHashSet::from_iter([start]), vec![start]);
        for index in 0..MAX_DETOUR_REGIONS {
            let Some(&id) = queue.get(index) else { break };
            let links = self[id].links.iter().filter(|&&link| self.is_always_open(link));
            for to in links.filter_map(|link| self.of(link.to)) {
                if reached.insert(to) && self[to].trigger.is_none() {
                    queue.push(to);
                }
            }
        }
        reached
    }

    fn is_always_open(&self, edge: NavEdge) -> bool {
        let (guard, rules) = (self.graph.guard(edge.guard), self.graph.rules);
        let never_locks =
            |&id: &_| rules.solidity(id) == Solidity::Door && condition_of(rules.thing(id)).always_holds();
        guard.support.is_none() && guard.clear.iter().all(never_locks)
    }
}

impl Index<RegionId> for Regions<'_> {
    type Output = Region;

    fn index(&self, id: RegionId) -> &Region {
        &self.regions[id.0 as usize]
    }
}
