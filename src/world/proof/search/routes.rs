//! Looks for a route from a state to the ending.
//!
//! Trying every order of fifty coins would never end. So where a move gains something and seems to cost
//! nothing, the search takes it at once, and puts off that state's other moves until all such greedy routes
//! have failed. It still tries everything in the end, if there are few enough states.

use std::collections::VecDeque;
use std::collections::hash_map::Entry;

use rustc_hash::{FxHashMap, FxHashSet};

use super::area::{AreaExit, ExitEffect};
use super::model::{Exit, PlayerPlace};
use super::states::{Move, StateId, States};

/// One search gives up when it has come to this many states.
const MAX_STATES: usize = 20_000;
/// It also gives up when it has visited this many places, as large levels make each state costly.
const MAX_PLACES_VISITED: usize = 4_000_000;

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
}

impl RouteSearch {
    pub fn new(objective: Objective) -> Self {
        Self {
            objective,
            onward: FxHashMap::from_iter([(StateId::FINISHED, None)]),
            hopeless: FxHashSet::default(),
        }
    }

    /// The route from a state for which one was found.
    pub fn route(&self, from: StateId) -> Vec<Move> {
        let onward = |state: StateId| self.onward.get(&state)?.clone();
        std::iter::successors(onward(from), |last| onward(last.to)).collect()
    }

    pub fn search(&mut self, states: &mut States, start: StateId) -> Verdict {
        if self.hopeless.contains(&start) {
            return Verdict::NotFound;
        }
        if self.has_arrived(states, start) {
            return Verdict::Found;
        }
        let budget = states.model.places_visited + MAX_PLACES_VISITED;
        let mut reached_by = FxHashMap::from_iter([(start, None)]);
        // States wait in three queues: to be looked at, to have their races run, and to have their other moves made.
        let (mut fresh, mut unraced, mut put_off) =
            (VecDeque::from([start]), VecDeque::new(), VecDeque::new());
        while reached_by.len() < MAX_STATES && states.model.places_visited < budget {
            let (moves, is_greedy) = if let Some(state) = fresh.pop_front() {
                match greedy_move(states, state, |to| {
                    reached_by.contains_key(&to) || self.hopeless.contains(&to)
                }) {
                    Some(greedy) => {
                        put_off.push_back(state);
                        (vec![greedy], true)
                    }
                    None => {
                        unraced.push_back(state);
                        let exits = self.exits(states, state).into_iter();
                        (
                            exits.filter_map(|way| states.plain_move(state, way.place, way.exit)).collect(),
                            false,
                        )
                    }
                }
            } else if let Some(state) = unraced.pop_front().or_else(|| put_off.pop_front()) {
                let exits = self.exits(states, state).into_iter();
                (exits.flat_map(|way| states.moves(state, way.place, way.exit).to_vec()).collect(), false)
            } else {
                self.hopeless.extend(reached_by.keys());
                return Verdict::NotFound;
            };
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
                } else if !self.hopeless.contains(&to) {
                    if is_greedy { fresh.push_front(to) } else { fresh.push_back(to) }
                }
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

    fn exits(&self, states: &States, state: StateId) -> Vec<AreaExit> {
        let mut exits = states[state].exits.clone();
        exits.retain(|way| {
            self.objective == Objective::EndingByEntrance || !matches!(way.exit, Exit::ToEntrance(_))
        });
        exits
    }
}

/// A move that ends the game, or else one that gains a flag and leaves the player free to go where they
/// could before. One to a state that has not been `tried` is preferred.
fn greedy_move(states: &mut States, state: StateId, tried: impl Fn(StateId) -> bool) -> Option<Move> {
    let with_effect = |effect| states[state].exits.iter().filter(move |way| way.effect == effect).copied();
    let exits: Vec<AreaExit> =
        with_effect(ExitEffect::Finishes).chain(with_effect(ExitEffect::Gains)).collect();
    let (room, mut fallback) = (room_in(states, state), None);
    for AreaExit { place, exit, .. } in exits {
        let Some(next) = states.plain_move(state, place, exit) else { continue };
        if next.to == StateId::FINISHED || states[next.to].includes(place) && room_in(states, next.to) >= room
        {
            if !tried(next.to) {
                return Some(next);
            }
            fallback = Some(next);
        }
    }
    fallback
}

/// How many places a state's area has, apart from those in or on things that come and go.
fn room_in(states: &States, state: StateId) -> usize {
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
    for index in (1..route.len()).rev() {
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
