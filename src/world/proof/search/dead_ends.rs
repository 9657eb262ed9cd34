//! Looks for dead ends: moves that lead from a state with a route to the objective, to one with none.
//!
//! In a small game every move of every state is tried. In a large one, each exit is still tried at least
//! once, from the first state that offers it. That is the state with the fewest keys in hand.

use std::collections::{BTreeMap, VecDeque};

use glam::{IVec2, Vec3};
use rustc_hash::{FxHashMap, FxHashSet};

use super::area::AreaExit;
use super::model::{ExitKind, GameModel};
use super::routes::{Objective, RouteSearch, Verdict};
use super::states::{Move, StateId, States};
use super::work::Work;
use crate::world::math::cell_of;
use crate::world::proof::linked_levels::LevelId;

/// Once this many states have been added, or this much work done, only exits that are new are tried.
const THOROUGH_STATES: usize = 2_000;
const THOROUGH_WORK: Work = Work::millions(100);
/// The survey stops after this much, or much sooner in a game that was too large to find a route through.
const MAX_WORK: Work = Work::millions(300);
const MAX_WORK_AFTER_GIVING_UP: Work = Work::millions(10);
/// The survey stops after this many searches that gave up, as each takes the longest that one can.
const MAX_UNDECIDED: usize = 3;
/// A race takes a search of the navigation graph, so it is run from only this many states.
const MAX_RACES_PER_EXIT: usize = 8;
const MAX_DEAD_ENDS: usize = 12;

#[derive(Clone, Copy, Debug)]
pub struct DeadEnd {
    pub level: LevelId,
    pub cell: IVec2,
    pub kind: DeadEndKind,
}

#[derive(Clone, Copy, Debug)]
pub enum DeadEndKind {
    /// The feet before and after it.
    Drop([Vec3; 2]),
    StoryEvent,
    /// The player runs on from the event, and is shut in or out.
    Race,
    /// After the event, going back to the entrance is a dead end.
    Entrance,
}

/// `route` leads to the objective of `routes`. Its states are surveyed too, in case the survey stops short of them.
/// `None` if the survey reached its limit before it had found any.
pub fn find_dead_ends(
    states: &mut States,
    routes: &mut RouteSearch,
    route: &[Move],
    has_given_up: bool,
) -> Option<Vec<DeadEnd>> {
    let state_budget = states.count() + THOROUGH_STATES;
    let most = if has_given_up { MAX_WORK_AFTER_GIVING_UP } else { MAX_WORK };
    let [thorough_limit, work_limit] = [THOROUGH_WORK, most].map(|more| states.model.work.plus(more));
    let (mut surveyed, mut tries) = (FxHashSet::default(), FxHashMap::<_, usize>::default());
    // A race through further events may be fatal only because of one of those, so it is blamed as a last resort.
    let (mut found, mut long_races, mut undecided) = (BTreeMap::new(), BTreeMap::new(), 0);
    // Each state comes with the move that led to it.
    let mut seeds = route.iter().map(|step| (step.to, Some(step.clone())));
    let mut queue = VecDeque::from([(StateId::START, None)]);
    'survey: while let Some((state, cause)) = queue.pop_front().or_else(|| seeds.next()) {
        if !surveyed.insert(state) {
            continue;
        }
        for AreaExit { place, exit, .. } in states[state].exits.clone() {
            if states.model.work >= work_limit {
                break 'survey;
            }
            let is_thorough = states.count() < state_budget && states.model.work < thorough_limit;
            let tries = tries.entry(states.model.site(place, exit)).or_default();
            *tries += 1;
            let moves = match *tries {
                2.. if !is_thorough => continue,
                ..=MAX_RACES_PER_EXIT => states.moves(state, place, exit).to_vec(),
                _ => states.plain_move(state, place, exit).into_iter().collect(),
            };
            for next in &moves {
                let dead_end = DeadEnd::at(states.model, next, cause.as_ref());
                let verdict = routes.search(states, next.to);
                undecided += usize::from(verdict == Verdict::GaveUp);
                if verdict == Verdict::Found {
                    queue.push_back((next.to, Some(next.clone())));
                } else if routes.objective != Objective::Safety
                    || matches!(dead_end.kind, DeadEndKind::Drop(_))
                {
                    let is_long_race = next.race.len() > 1;
                    let list = if is_long_race { &mut long_races } else { &mut found };
                    list.entry((dead_end.level, dead_end.cell.y, dead_end.cell.x)).or_insert(dead_end);
                }
                if undecided >= MAX_UNDECIDED || found.len() >= MAX_DEAD_ENDS {
                    break 'survey;
                }
            }
        }
    }
    let found = if found.is_empty() { long_races } else { found };
    (!found.is_empty() || states.model.work < work_limit)
        .then(|| found.into_values().take(MAX_DEAD_ENDS).collect())
}

impl DeadEnd {
    /// Where to point if `fatal` is a dead end. `cause` is the move before it.
    pub fn at(model: &GameModel, fatal: &Move, cause: Option<&Move>) -> Self {
        let regions = model.regions(fatal.place.entry);
        let (graph, region) = (&regions.graph, &regions[fatal.place.region]);
        let event = if fatal.race.is_empty() { DeadEndKind::StoryEvent } else { DeadEndKind::Race };
        let (at, kind) = match (fatal.exit.kind, cause) {
            (ExitKind::Link(index), _) => {
                let link = region.links[index as usize];
                let ends = [link.from, link.to].map(|node| graph.feet(node));
                // A level step is one-way only out of a doorway that has just been locked.
                let is_drop = regions.trigger_entered(link).is_none()
                    && (ends[0].z > ends[1].z || region.guard.is_none());
                (ends[1], if is_drop { DeadEndKind::Drop(ends) } else { event })
            }
            (ExitKind::Use(index), _) => {
                (graph.rules.thing(region.use_spots[index as usize].thing).pose.position, event)
            }
            (ExitKind::ToEntrance(_), Some(cause)) => {
                return DeadEnd { kind: DeadEndKind::Entrance, ..DeadEnd::at(model, cause, None) };
            }
            (ExitKind::ToEntrance(entry), None) => (model.rules.entry(entry).feet, DeadEndKind::Entrance),
            (ExitKind::Assumed(source), _) => {
                (graph.rules.position_of(source).unwrap_or(graph.feet(region.first_node)), event)
            }
            (ExitKind::Begin, _) => (model.start.feet, event),
        };
        DeadEnd { level: model.level_of(fatal.place.entry), cell: cell_of(at.truncate()), kind }
    }
}
