//! Finds a route, plays it, and starts again when it fails, until one finishes the game.

use std::collections::BTreeSet;

use glam::Vec3;
use rustc_hash::FxHashSet;

use super::observation::ObservedGame;
use super::pilot::{Halt, Pilot, Setback};
use super::story_moves::RoutePilot;
use crate::world::math::TICKS_PER_SECOND;
use crate::world::player::Replay;
use crate::world::proof::faults::{Doubt, first_doubt};
use crate::world::proof::generous::GenerousReach;
use crate::world::proof::linked_levels::LinkedLevels;
use crate::world::proof::rules::{EntryId, GameRules};
use crate::world::proof::search::{
    ExitKind, ExitSite, GameModel, GameStart, Move, Objective, RouteSearch, StateId, States, Verdict,
    without_detours,
};
use crate::world::save::Checkpoint;
use crate::world::story::{Action, Origin, all_actions};

const MAX_ATTEMPTS: u32 = 16;
/// How many times one attempt plans again, after a move that the model had only assumed.
const MAX_PLANS: u32 = 200;
/// The pause before a move that has failed once. Scripts may still have been running, or someone in the way.
const SECOND_TRY_PAUSE_TICKS: u32 = 11 * TICKS_PER_SECOND;

#[derive(Clone, Copy)]
pub struct SolveOptions<'a> {
    /// Where the game resumes, if it is a saved one.
    pub checkpoint: Option<&'a Checkpoint>,
    pub max_ticks: u32,
}

#[derive(Debug)]
pub enum Unsolved {
    /// Even the generous model cannot finish the game.
    Impossible,
    NoRoute(Option<Doubt>),
    /// Where the last route failed on the real game.
    Stuck {
        file: Origin,
        feet: Vec3,
        setback: Setback,
    },
}

impl LinkedLevels<'_> {
    /// Finds input that finishes the game. `new_game` begins it afresh, and `show_progress` is told how many
    /// moves of a route have been made, out of how many.
    pub fn solve<Game: ObservedGame, Error>(
        &self,
        options: SolveOptions,
        mut new_game: impl FnMut() -> Result<Game, Error>,
        mut show_progress: impl FnMut(usize, usize),
    ) -> Result<Result<Replay, Unsolved>, Error> {
        let mut solve_after = |pause| {
            let mut new_pilot = || {
                let mut pilot = Pilot::new(new_game()?, options.max_ticks);
                // If the game ends meanwhile, the pilot has seen that.
                _ = pilot.as_mut().map(|pilot| pilot.wait(pause));
                Ok(pilot)
            };
            self.try_routes(options.checkpoint.is_none(), &mut new_pilot, &mut show_progress)
        };
        // The model knows nothing of the scripts and timers in a saved game. So the player races them, or else
        // sits them out.
        let waiting = options.checkpoint.iter().flat_map(|checkpoint| &checkpoint.waiting);
        let timers = options
            .checkpoint
            .iter()
            .flat_map(|_| &self.levels[0].story.timers)
            .filter(|timer| !timer.actions.is_empty());
        let timers = timers.map(|timer| timer.delay_ticks.saturating_add(total_wait(&timer.actions)));
        match (
            solve_after(0)?,
            waiting.map(|waiting| total_wait(&waiting.script.remaining())).chain(timers).max(),
        ) {
            (Err(_), Some(ticks)) => {
                Ok(solve_after(ticks.saturating_add(TICKS_PER_SECOND))?.map_err(|unsolved| match unsolved {
                    Unsolved::Impossible => Unsolved::NoRoute(None),
                    _ => unsolved,
                }))
            }
            (solved, _) => Ok(solved),
        }
    }

    fn try_routes<Game: ObservedGame, Error>(
        &self,
        runs_trigger: bool,
        mut new_pilot: impl FnMut() -> Result<Option<Pilot<Game>>, Error>,
        mut show_progress: impl FnMut(usize, usize),
    ) -> Result<Result<Replay, Unsolved>, Error> {
        let Some(mut pilot) = new_pilot()? else { return Ok(Err(Unsolved::Impossible)) };
        if pilot.seen.finished {
            return Ok(Ok(pilot.replay));
        }
        let (feet, flags) = (pilot.feet(), pilot.seen.flags.clone());
        let rules = GameRules::new(self, pilot.player.entrance, BTreeSet::new());
        let start =
            GameStart { entry: EntryId::START, feet, flags: rules.flags.counts(&flags), runs_trigger };
        let mut model = GameModel::new(&rules, start.clone());
        let (mut failed_once, mut stuck) = (FxHashSet::default(), None);
        for _ in 0..MAX_ATTEMPTS {
            model.start = start.clone();
            let Some((halt, site)) = attempt(&mut model, &mut pilot, &failed_once, &mut show_progress) else {
                break;
            };
            let Halt::Stuck(setback) = halt else { return Ok(Ok(pilot.replay)) };
            stuck = Some(Unsolved::Stuck { file: pilot.seen.file.clone(), feet: pilot.feet(), setback });
            model.banned.extend(site.filter(|&site| !failed_once.insert(site)));
            let Some(fresh) = new_pilot()? else { break };
            pilot = fresh;
        }
        Ok(Err(stuck.unwrap_or_else(|| match GenerousReach::new(&rules, feet, &flags, None) {
            generous if generous.can_finish => Unsolved::NoRoute(first_doubt(&mut model, &generous)),
            _ => Unsolved::Impossible,
        })))
    }
}

/// The longest that `actions` can take, or more.
fn total_wait(actions: &[Action]) -> u32 {
    let waits = all_actions(actions)
        .into_iter()
        .map(|action| if let Action::Wait(ticks) = action { *ticks } else { 0 });
    waits.fold(0, u32::saturating_add)
}

fn find_route(states: &mut States) -> Option<Vec<Move>> {
    [Objective::Ending, Objective::EndingByEntrance].into_iter().find_map(|objective| {
        let mut routes = RouteSearch::new(objective);
        (routes.search(states, StateId::START) == Verdict::Found)
            .then(|| without_detours(states, routes.route(StateId::START)))
    })
}

/// Plays until the game ends or the pilot is stuck, and gives the exit to blame. `None` if there is no route.
fn attempt(
    model: &mut GameModel,
    pilot: &mut Pilot<impl ObservedGame>,
    failed_once: &FxHashSet<ExitSite>,
    show_progress: &mut impl FnMut(usize, usize),
) -> Option<(Halt, Option<ExitSite>)> {
    let mut failure = None;
    for _ in 0..MAX_PLANS {
        let mut states = States::new(model);
        let Some(route) = find_route(&mut states) else { break };
        // The model cannot foresee all that an assumed move takes, so the plan is made again after the first.
        let assumed = route.iter().position(|step| matches!(step.exit.kind, ExitKind::Assumed(_)));
        let (route, mut route_pilot) = (
            &route[..assumed.map_or(route.len(), |index| index + 1)],
            RoutePilot { pilot: &mut *pilot, states: &mut states, site: None },
        );
        let (played, site) = (play(&mut route_pilot, route, failed_once, show_progress), route_pilot.site);
        let last = route.last()?;
        let entry = match (played, last.exit.kind) {
            (Ok(()), ExitKind::Assumed(_)) => last.end.entry,
            // The light may need something that the player has yet to do, or a place that they have yet to get to.
            (Err(Halt::Stuck(Setback::Unlit(_))), ExitKind::Assumed(source)) => {
                let flags = states[last.from].flags.clone();
                model.put_off.push(((model.level_of(last.place.entry), source), flags));
                last.place.entry
            }
            _ => return Some((played.err().unwrap_or(Setback::Diverged.into()), site)),
        };
        failure = Some((played.err().unwrap_or(Setback::Diverged.into()), site));
        let flags = model.rules.flags.counts(&pilot.seen.flags);
        model.start = GameStart { entry, feet: pilot.feet(), flags, runs_trigger: false };
    }
    failure
}

fn play(
    route_pilot: &mut RoutePilot<impl ObservedGame>,
    route: &[Move],
    failed_once: &FxHashSet<ExitSite>,
    show_progress: &mut impl FnMut(usize, usize),
) -> Result<(), Halt> {
    route.iter().enumerate().try_for_each(|(index, step)| {
        show_progress(index, route.len());
        if index > 0 && failed_once.contains(&route_pilot.states.model.site(step.place, step.exit)) {
            route_pilot.pilot.wait(SECOND_TRY_PAUSE_TICKS)?;
        }
        route_pilot.make(index.checked_sub(1).map_or(step.place, |last| route[last].end), step)
    })
}
