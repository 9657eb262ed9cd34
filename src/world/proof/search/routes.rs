//! Looks for a route from a state to the ending.
//!
//! Trying every order of fifty coins would never end. So where a move gains something and seems to cost
//! nothing, the search takes it at once, and puts off that state's other moves until all such greedy routes
//! have failed. From then on, in a large game, it prunes the states that have no prospect of the ending.

use std::collections::VecDeque;
use std::collections::hash_map::Entry;

use rustc_hash::{FxHashMap, FxHashSet};

use super::area::{AreaExit, ExitEffect};
use super::model::{ExitKind, PlayerPlace};
use super::prospects::may_finish;
use super::states::{Move, StateId, States};
use super::work::Work;

/// A game with no more states than this is searched without pruning, which shows best how far the player can get.
const SMALL_GAME_STATES: usize = 100;
/// One search gives up when it has come to this many states.
const MAX_STATES: usize = 20_000;
/// It also gives up after this much work, as large levels and many switches make each state costly.
const MAX_WORK: Work = Work::millions(100);
/// Leaving out a route's detours takes the square of its length, so that stops after this much.
const MAX_DETOUR_WORK: Work = Work::millions(20);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Objective {
    /// A `Finish`, without going back to an entrance.
    Ending,
    /// A `Finish`, by any means.
    EndingByEntrance,
    /// For a game with no ending to make for: the place of a goal, or where the player came into a level.
    Safety,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Found,
    /// Every state that can be reached was tried.
    NotFound,
    GaveUp,
}

/// Remembers what each search has shown, for the next.
pub struct RouteSearch {
    pub objective: Objective,
    /// For each state that is known to lead to the objective, the move to make, or `None` if it is there.
    onward: FxHashMap<StateId, Option<Move>>,
    hopeless: FxHashSet<StateId>,
    /// The states whose prospects have been tested.
    tested: FxHashSet<StateId>,
    /// Where the search that is under way gives up.
    work_limit: Work,
}

impl RouteSearch {
    pub fn new(objective: Objective) -> Self {
        Self {
            objective,
            onward: FxHashMap::from_iter([(StateId::FINISHED, None)]),
            hopeless: FxHashSet::default(),
            tested: FxHashSet::default(),
            work_limit: Work::default(),
        }
    }

    /// The route from a state for which one was found.
    pub fn route(&self, from: StateId) -> Vec<Move> {
        let onward = |state: StateId| self.onward.get(&state)?.clone();
        std::iter::successors(onward(from), |last| onward(last.to)).collect()
    }

    pub fn search(&mut self, states: &mut States, start: StateId) -> Verdict {
        if self.has_arrived(states, start) {
            return Verdict::Found;
        }
        self.work_limit = states.model.work.plus(MAX_WORK);
        let mut reached_by = FxHashMap::from_iter([(start, None)]);
        let mut frontier = VecDeque::from([start]);
        // The states with races still to run, and those of which only the greedy move has been made.
        let (mut races_left, mut moves_left) = (VecDeque::new(), VecDeque::new());
        let mut has_backtracked = false;
        while reached_by.len() < MAX_STATES && states.model.work < self.work_limit {
            let is_new = !frontier.is_empty();
            has_backtracked |= !is_new && races_left.is_empty();
            let prunes = has_backtracked && states.count() > SMALL_GAME_STATES;
            let Some(state) =
                frontier.pop_front().or_else(|| races_left.pop_front()).or_else(|| moves_left.pop_front())
            else {
                self.hopeless.extend(reached_by.keys());
                return Verdict::NotFound;
            };
            if self.is_hopeless(states, state, prunes) {
                continue;
            }
            let tried = |to| reached_by.contains_key(&to);
            let greedy = is_new.then(|| self.greedy_move(states, state, prunes, tried)).flatten();
            let is_greedy = greedy.is_some();
            if is_new {
                if is_greedy { &mut moves_left } else { &mut races_left }.push_back(state);
            }
            let moves = greedy.map_or_else(|| self.moves(states, state, !is_new), |greedy| vec![greedy]);
            for next in moves {
                let to = next.to;
                let Entry::Vacant(entry) = reached_by.entry(to) else { continue };
                entry.insert(Some(next));
                if self.has_arrived(states, to) {
                    let backwards = std::iter::successors(reached_by[&to].as_ref(), |last| {
                        reached_by[&last.from].as_ref()
                    });
                    self.onward.extend(backwards.map(|step| (step.from, Some(step.clone()))));
                    return Verdict::Found;
                }
                if is_greedy { frontier.push_front(to) } else { frontier.push_back(to) }
            }
        }
        Verdict::GaveUp
    }

    fn has_arrived(&mut self, states: &mut States, state: StateId) -> bool {
        if self.objective == Objective::Safety && is_safe(states, state) {
            self.onward.insert(state, None);
        }
        self.onward.contains_key(&state)
    }

    fn moves(&self, states: &mut States, state: StateId, with_races: bool) -> Vec<Move> {
        let mut moves = Vec::new();
        for AreaExit { place, exit, .. } in states[state].exits.clone() {
            match exit.kind {
                _ if states.model.work >= self.work_limit => break,
                ExitKind::ToEntrance(_) if self.objective != Objective::EndingByEntrance => {}
                _ if with_races => moves.extend_from_slice(&states.moves(state, place, exit)),
                _ => moves.extend(states.plain_move(state, place, exit)),
            }
        }
        moves
    }

    /// Whether a state is known not to lead to the objective. If the search `prunes`, its prospects are tested.
    fn is_hopeless(&mut self, states: &mut States, state: StateId, prunes: bool) -> bool {
        // The start and the end have no places to test.
        let can_test = self.objective != Objective::Safety && !states[state].places.is_empty();
        if prunes && can_test && !self.hopeless.contains(&state) && self.tested.insert(state) {
            let (places, flags) = (states[state].places.clone(), states[state].flags.clone());
            if !may_finish(states.model, &places, &flags, self.objective == Objective::EndingByEntrance) {
                self.hopeless.insert(state);
            }
        }
        self.hopeless.contains(&state)
    }

    /// A move that ends the game, or else one that gains a flag and leaves the player free to go where they
    /// could before. One to a state that has not been `tried` is preferred.
    fn greedy_move(
        &mut self,
        states: &mut States,
        state: StateId,
        prunes: bool,
        tried: impl Fn(StateId) -> bool,
    ) -> Option<Move> {
        let with_effect =
            |effect| states[state].exits.iter().filter(move |way| way.effect == effect).copied();
        let exits: Vec<AreaExit> =
            with_effect(ExitEffect::Finishes).chain(with_effect(ExitEffect::Gains)).collect();
        let (size, mut fallback) = (area_size(states, state), None);
        for AreaExit { place, exit, .. } in exits {
            (states.model.work < self.work_limit).then_some(())?;
            let Some(next) = states.plain_move(state, place, exit) else { continue };
            let costs_nothing = states[next.to].includes(place) && area_size(states, next.to) >= size;
            if next.to == StateId::FINISHED || costs_nothing {
                if !tried(next.to) && !self.is_hopeless(states, next.to, prunes) {
                    return Some(next);
                }
                fallback = Some(next);
            }
        }
        fallback
    }
}

/// How many places a state's area has, apart from those in or on things that come and go.
fn area_size(states: &States, state: StateId) -> usize {
    let is_lasting = |place: &&PlayerPlace| states.model.regions(place.entry)[place.region].guard.is_none();
    states[state].places.iter().filter(is_lasting).count()
}

fn is_safe(states: &mut States, state: StateId) -> bool {
    let (places, flags) = (states[state].places.clone(), states[state].flags.clone());
    places.iter().any(|&place| {
        !states.model.regions(place.entry)[place.region].goals.is_empty()
            || states.model.entrance(place.entry, &flags) == Some(place)
    })
}

/// A route to the ending with each move left out that the rest can do without.
pub fn without_detours(states: &mut States, mut route: Vec<Move>) -> Vec<Move> {
    let work_limit = states.model.work.plus(MAX_DETOUR_WORK);
    for index in (1..route.len()).rev() {
        if states.model.work >= work_limit {
            break;
        }
        if let Some(rest) = repeat_moves(states, route[index].from, &route[index + 1..]) {
            route.splice(index.., rest);
        }
    }
    route
}

/// Takes the exits of `moves` from another state, if that finishes the game.
fn repeat_moves(states: &mut States, mut state: StateId, moves: &[Move]) -> Option<Vec<Move>> {
    let mut repeated = Vec::new();
    for old in moves {
        let site = states.model.site(old.place, old.exit);
        let exit_count = states[state].exits.len();
        states.model.work.add_tests(exit_count);
        let way = *states[state].exits.iter().find(|way| states.model.site(way.place, way.exit) == site)?;
        let new = match old.race.is_empty() {
            true => states.plain_move(state, way.place, way.exit)?,
            false => {
                let is_alike =
                    |new: &&Move| new.end.region == old.end.region && new.race.len() == old.race.len();
                states.moves(state, way.place, way.exit).iter().find(is_alike)?.clone()
            }
        };
        state = new.to;
        repeated.push(new);
    }
    (state == StateId::FINISHED).then_some(repeated)
}
