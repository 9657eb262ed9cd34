//! Sorts a level's stances into regions. Within one the player can go anywhere and come back; between
//! them there are only one-way drops.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use glam::Vec3;
use petgraph::algo::kosaraju_scc;
use petgraph::graphmap::DiGraphMap;

use super::errands::Errands;
use super::footing::{Footing, Stance};
use crate::world::{Level, Solid};

/// A goal counts as reached from this near.
const GOAL_CELLS: f32 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct RegionId(usize);

#[derive(Default)]
pub(super) struct Region {
    /// Where each drop leads, and the feet before and after it.
    pub drops: BTreeMap<RegionId, [Vec3; 2]>,
    /// Each errand that can be done here, and a place to do it from.
    pub errands: BTreeMap<usize, Vec3>,
    pub goals: BTreeSet<usize>,
}

/// A level with one set of its doors shut and its things there. Regions are found as they are asked for.
pub(super) struct Regions<'a> {
    level: &'a Level,
    footing: Footing<'a>,
    of_stance: HashMap<Stance, RegionId>,
    regions: Vec<Region>,
}

impl<'a> Regions<'a> {
    pub fn new(level: &'a Level, solids: Vec<Solid<'a>>) -> Self {
        Self {
            level,
            footing: Footing::new(&level.grid, solids),
            of_stance: HashMap::new(),
            regions: Vec::new(),
        }
    }

    pub fn get(&self, id: RegionId) -> &Region {
        &self.regions[id.0]
    }

    pub fn stances(&self) -> usize {
        self.of_stance.len()
    }

    /// `None` where there is nowhere near to stand.
    pub fn around(&mut self, feet: Vec3, errands: &Errands) -> Option<RegionId> {
        let stance = self.footing.nearest(feet)?;
        if !self.of_stance.contains_key(&stance) {
            self.explore(stance, errands);
        }
        self.of_stance.get(&stance).copied()
    }

    /// All that leads on from a stance has a region already, so only what is new needs sorting.
    fn explore(&mut self, first: Stance, errands: &Errands) {
        let (mut moves, mut frontier) = (DiGraphMap::<Stance, ()>::new(), vec![first]);
        moves.add_node(first);
        while let Some(from) = frontier.pop() {
            for to in self.footing.moves(from) {
                if !moves.contains_node(to) && !self.of_stance.contains_key(&to) {
                    frontier.push(to);
                }
                moves.add_edge(from, to, ());
            }
        }
        // They come with the far ends of drops first.
        for stances in kosaraju_scc(&moves) {
            if self.of_stance.contains_key(&stances[0]) {
                continue;
            }
            let (id, mut region) = (RegionId(self.regions.len()), Region::default());
            self.of_stance.extend(stances.iter().map(|&stance| (stance, id)));
            for stance in stances {
                let feet = self.footing.feet(stance);
                let drops =
                    moves.neighbors(stance).map(|to| (self.of_stance[&to], [feet, self.footing.feet(to)]));
                region.drops.extend(drops.filter(|(to, _)| *to != id));
                region.errands.extend(errands.within_reach(feet).map(|errand| (errand, feet)));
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
