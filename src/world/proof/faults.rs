//! Reads the faults of a game off its search: dead ends, unreachable goals, and keys behind their own doors.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use glam::{IVec2, Vec3};
use petgraph::graph::NodeIndex;
use petgraph::visit::{Dfs, EdgeRef, Reversed};

use super::linked_levels::{LevelId, LinkedLevels};
use super::search::{Move, Search};
use crate::world::level::Level;
use crate::world::math::cell_of;
use crate::world::story::Flag;

/// Each takes a search of its own.
const MOST_KEYS_TRIED: usize = 8;

const MOST_DEAD_ENDS: usize = 12;

#[derive(Debug)]
pub enum Fault {
    /// The door in this cell needs a flag that is set only beyond it.
    KeyBehindDoor(LevelId, IVec2, Flag),
    /// A place in the level's goals.
    GoalOutOfReach(LevelId, usize),
    /// The goal waits for this flag, and nothing that sets it can be reached.
    GoalNeverDone(LevelId, usize, Flag),
    EndingOutOfReach,
    /// From one place to the other.
    NoWayOut(LevelId, [Vec3; 2]),
    /// After what is set off in this cell, the game can no longer be finished.
    DeadEnd(LevelId, IVec2),
    TooLarge,
}

impl LinkedLevels<'_> {
    pub fn faults(&self) -> Vec<Fault> {
        let Some(mut search) = Search::run(self, &BTreeSet::new(), None) else {
            return vec![Fault::TooLarge];
        };
        let mut faults = dead_ends(&mut search);
        faults.extend(self.keys_behind_doors(&search));
        // In a game that can be finished, a goal out of reach is something to look at: a light at sea.
        if search.endings.is_empty() {
            faults.extend(self.has_ending.then_some(Fault::EndingOutOfReach));
            faults.extend(self.failed_goals());
        }
        faults
    }

    fn levels(&self) -> impl Iterator<Item = (LevelId, &Level)> {
        self.levels.iter().enumerate().map(|(index, &level)| (LevelId(index), level))
    }

    fn keys_behind_doors(&self, search: &Search) -> Vec<Fault> {
        let mut doors: BTreeMap<&Flag, (LevelId, IVec2)> = BTreeMap::new();
        for (id, level) in self.levels().filter(|(id, _)| is_visited(search, *id)) {
            for thing in &level.things {
                for flag in thing.door.iter().flat_map(|(_, lock)| &lock.condition.when) {
                    doors.entry(flag).or_insert((id, cell_of(thing.pose.position.truncate())));
                }
            }
        }
        let never_opened =
            doors.into_iter().filter(|(flag, _)| !is_ever_set(search, flag)).take(MOST_KEYS_TRIED);
        never_opened
            .filter(|(flag, _)| {
                Search::run(self, &BTreeSet::new(), Some(flag))
                    .is_some_and(|beyond| is_ever_set(&beyond, flag))
            })
            .map(|(flag, (level, cell))| Fault::KeyBehindDoor(level, cell, flag.clone()))
            .collect()
    }

    fn failed_goals(&self) -> Vec<Fault> {
        let goals = || {
            self.levels()
                .flat_map(|(id, level)| level.story.goals.iter().enumerate().map(move |goal| (id, goal)))
        };
        let awaited: BTreeSet<_> = goals().flat_map(|(_, (_, goal))| goal.condition.unless.clone()).collect();
        if goals().next().is_none() {
            return Vec::new();
        }
        let Some(search) = Search::run(self, &awaited, None) else { return vec![Fault::TooLarge] };
        let reached: HashSet<_> = search
            .states
            .node_weights()
            .flat_map(|state| search.region(state).goals.iter().map(|&goal| (state.level, goal)))
            .collect();
        let failed = goals().filter(|(id, _)| is_visited(&search, *id)).filter_map(|(id, (index, goal))| {
            if goal.place.is_some() && !reached.contains(&(id, index)) {
                return Some(Fault::GoalOutOfReach(id, index));
            }
            let is_done = goal.condition.unless.iter().any(|flag| is_ever_set(&search, flag));
            goal.condition
                .unless
                .first()
                .filter(|_| !is_done)
                .map(|flag| Fault::GoalNeverDone(id, index, flag.clone()))
        });
        failed.collect()
    }
}

fn is_visited(search: &Search, level: LevelId) -> bool {
    search.arrivals.iter().any(|(arrived, _)| *arrived == level)
}

fn is_ever_set(search: &Search, flag: &Flag) -> bool {
    search.states.node_weights().any(|state| state.flags.has(flag))
}

/// The moves that lead from a state with hope to one without.
fn dead_ends(search: &mut Search) -> Vec<Fault> {
    let can_finish = !search.endings.is_empty();
    let havens = if can_finish { search.endings.clone() } else { havens(search) };
    let backwards = Reversed(&search.states);
    let mut walk = Dfs { stack: havens, ..Dfs::empty(backwards) };
    let hopeful: HashSet<_> = std::iter::from_fn(|| walk.next(backwards)).collect();

    let fatal = search
        .states
        .edge_references()
        .filter(|edge| hopeful.contains(&edge.source()) && !hopeful.contains(&edge.target()));
    let mut by_cell = BTreeMap::new();
    for edge in fatal {
        let level = search.states[edge.source()].level;
        let (cell, fault) = match *edge.weight() {
            Move::Drop(ends) => (cell_of(ends[1].truncate()), Fault::NoWayOut(level, ends)),
            Move::StoryEvent(cell) if can_finish => (cell, Fault::DeadEnd(level, cell)),
            Move::StoryEvent(_) => continue,
        };
        by_cell.entry((level, cell.y, cell.x)).or_insert(fault);
    }
    by_cell.into_values().take(MOST_DEAD_ENDS).collect()
}

/// With no ending to make for, it is enough to be at a goal, or back where a level was come into.
fn havens(search: &mut Search) -> Vec<NodeIndex> {
    let (arrivals, states) = (search.arrivals.clone(), search.states.clone());
    let is_haven = |&index: &NodeIndex| {
        let state = &states[index];
        !search.region(state).goals.is_empty()
            || arrivals.iter().any(|&(level, feet)| level == state.level && search.is_around(state, feet))
    };
    states.node_indices().filter(is_haven).collect()
}
