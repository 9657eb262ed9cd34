//! Sorts a level's stances into regions. Within one the player can go anywhere and come back; between
//! them there are only one-way drops.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use glam::Vec3;
use petgraph::algo::kosaraju_scc;
use petgraph::graphmap::DiGraphMap;

use super::navigation::{NavGraph, NavNode};
use super::story_events::StoryEvents;
use crate::world::level::Level;
use crate::world::physics::Collider;

/// A goal counts as reached from this near.
const GOAL_CELLS: f32 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RegionId(usize);

#[derive(Default)]
pub struct Region {
    /// Where each drop leads, and the feet before and after it.
    pub drops: BTreeMap<RegionId, [Vec3; 2]>,
    /// Each errand that can be done here, and a place to do it from.
    pub events: BTreeMap<usize, Vec3>,
    pub goals: BTreeSet<usize>,
}

/// A level with one set of its doors shut and its things there. Regions are found as they are asked for.
pub struct Regions<'a> {
    level: &'a Level,
    navigation: NavGraph<'a>,
    of_node: HashMap<NavNode, RegionId>,
    regions: Vec<Region>,
}

impl<'a> Regions<'a> {
    pub fn new(level: &'a Level, solids: Vec<Collider<'a>>) -> Self {
        Self {
            level,
            navigation: NavGraph::new(&level.grid, solids),
            of_node: HashMap::new(),
            regions: Vec::new(),
        }
    }

    pub fn get(&self, id: RegionId) -> &Region {
        &self.regions[id.0]
    }

    pub fn nodes(&self) -> usize {
        self.of_node.len()
    }

    /// `None` where there is nowhere near to stand.
    pub fn around(&mut self, feet: Vec3, events: &StoryEvents) -> Option<RegionId> {
        let node = self.navigation.nearest(feet)?;
        if !self.of_node.contains_key(&node) {
            self.explore(node, events);
        }
        self.of_node.get(&node).copied()
    }

    /// All that leads on from a stance has a region already, so only what is new needs sorting.
    fn explore(&mut self, first: NavNode, events: &StoryEvents) {
        let (mut moves, mut frontier) = (DiGraphMap::<NavNode, ()>::new(), vec![first]);
        moves.add_node(first);
        while let Some(from) = frontier.pop() {
            for to in self.navigation.moves(from) {
                if !moves.contains_node(to) && !self.of_node.contains_key(&to) {
                    frontier.push(to);
                }
                moves.add_edge(from, to, ());
            }
        }
        // They come with the far ends of drops first.
        for nodes in kosaraju_scc(&moves) {
            if self.of_node.contains_key(&nodes[0]) {
                continue;
            }
            let (id, mut region) = (RegionId(self.regions.len()), Region::default());
            self.of_node.extend(nodes.iter().map(|&node| (node, id)));
            for node in nodes {
                let feet = self.navigation.feet(node);
                let drops =
                    moves.neighbors(node).map(|to| (self.of_node[&to], [feet, self.navigation.feet(to)]));
                region.drops.extend(drops.filter(|(to, _)| *to != id));
                region.events.extend(events.within_reach(feet).map(|event| (event, feet)));
                let places = self.level.story.goals.iter().map(|goal| goal.place).enumerate();
                let near = places.filter(|(_, place)| {
                    place.is_some_and(|place| place.distance(feet.truncate()) <= GOAL_CELLS)
                });
                region.goals.extend(near.map(|(goal, _)| goal));
            }
            self.regions.push(region);
        }
    }
}
