//! Finds what `check` warns of. The cautious model looks for a way through and for dead ends. Where it finds
//! no way, the generous model says whether there can be one.

use std::cell::LazyCell;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Display, Formatter};

use glam::{IVec2, Vec3};

use super::generous::GenerousReach;
use super::linked_levels::{LevelId, LinkedLevels};
use super::rules::{EntryId, EventId, EventSource, FlagId, GameRules};
use super::search::{
    DeadEnd, ExitKind, GameModel, GameStart, Objective, RouteSearch, StateId, States, Verdict,
    find_dead_ends, without_detours,
};
use crate::world::math::cell_of;
use crate::world::story::{Flag, Goal, Test};

/// How many keys are tested for lying behind their own doors. Each takes a run of the generous model.
const MAX_KEYS_TRIED: usize = 8;

#[derive(Debug)]
pub enum Fault {
    /// The door in this cell needs a flag that is set only beyond it.
    KeyBehindDoor(LevelId, IVec2, Flag),
    /// The place of the level's goal with this index cannot be reached.
    GoalOutOfReach(LevelId, usize),
    /// The goal waits for this flag, and nothing that sets it can be reached.
    GoalNeverDone(LevelId, usize, Flag),
    /// The goal might be reached and done, but no way was found.
    NoWayToGoal(LevelId, usize, Option<Doubt>),
    EndingOutOfReach,
    /// The game might be finished, but no way was found.
    NoWayToEnding(Option<Doubt>),
    /// The same, where the search gave up before it had tried every order of moves.
    TooManyStates(Option<Doubt>),
    /// The only way that was found goes back to this level's entrance, from the given cell.
    NeedsEntrance(LevelId, IVec2),
    DeadEnd(DeadEnd),
    /// The search for dead ends gave up before it had tried every exit.
    DeadEndsUnknown,
    /// A level has too many places to stand.
    TooLarge,
}

/// Where only a doubtful move would do.
#[derive(Clone, Copy, Debug)]
pub struct Doubt {
    pub level: LevelId,
    /// The last place on the way that the player can surely get to, unless that is within reach of `cell`.
    pub from: Option<Vec3>,
    /// The cell of what they could not get to, or could not use.
    pub cell: IVec2,
}

impl Display for Doubt {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let IVec2 { x, y } = self.cell;
        match self.from {
            Some(from) if cell_of(from.truncate()) != self.cell => {
                write!(
                    out,
                    "the search got to ({:.2}, {:.2}, {:.2}), and not to what is in cell ({x}, {y})",
                    from.x, from.y, from.z
                )
            }
            _ => write!(out, "the search could not use or set off what is in cell ({x}, {y})"),
        }
    }
}

impl<'a> LinkedLevels<'a> {
    pub fn faults(&self) -> Vec<Fault> {
        let start = self.levels[0].start.position;
        let goal_flags: BTreeSet<_> = self.goals().flat_map(|(.., goal)| awaited_flags(goal)).collect();
        let rules =
            GameRules::new(self, start, if self.has_ending { BTreeSet::new() } else { goal_flags.clone() });
        let mut model = GameModel::new(
            &rules,
            GameStart { entry: EntryId::START, feet: start, flags: rules.start_flags(), runs_trigger: true },
        );
        let (mut faults, verdict) = self.search(&mut model);
        if model.is_truncated() {
            return vec![Fault::TooLarge];
        }

        let generous_rules = GameRules::new(self, start, goal_flags);
        let generous = LazyCell::new(|| self.generous_reach(&generous_rules, None));
        faults.extend(self.keys_behind_doors(&model, &generous_rules, &generous));
        // In a game that can be finished, a goal out of reach is scenery, such as a light at sea.
        if verdict == Verdict::Found {
            return faults;
        }
        if self.has_ending {
            faults.push(match verdict {
                _ if !generous.can_finish => Fault::EndingOutOfReach,
                Verdict::GaveUp => Fault::TooManyStates(first_doubt(&mut model, &generous)),
                _ => Fault::NoWayToEnding(first_doubt(&mut model, &generous)),
            });
        }
        for goal in self.goals() {
            faults.extend(self.goal_fault(goal, &mut model, &generous_rules, &generous));
        }
        faults
    }

    /// The dead ends, and whether a way to the ending was found.
    fn search(&self, model: &mut GameModel) -> (Vec<Fault>, Verdict) {
        let (mut states, mut faults, mut verdict) = (States::new(model), Vec::new(), Verdict::NotFound);
        let mut routes = RouteSearch::new(Objective::Ending);
        if self.has_ending {
            verdict = routes.search(&mut states, StateId::START);
        }
        let mut route = without_detours(&mut states, routes.route(StateId::START));
        if verdict != Verdict::Found {
            let mut by_entrance = RouteSearch::new(Objective::EndingByEntrance);
            if self.has_ending && verdict == Verdict::NotFound {
                verdict = by_entrance.search(&mut states, StateId::START);
            }
            route = without_detours(&mut states, by_entrance.route(StateId::START));
            if let Some(before) =
                route.windows(2).find(|pair| matches!(pair[1].exit.kind, ExitKind::ToEntrance(_)))
            {
                let DeadEnd { level, cell, .. } = DeadEnd::at(states.model, &before[0], None);
                faults.push(Fault::NeedsEntrance(level, cell));
            }
            routes = RouteSearch::new(Objective::Safety);
            route.clear();
        }
        let has_given_up = verdict == Verdict::GaveUp;
        match find_dead_ends(&mut states, &mut routes, &route, has_given_up) {
            Some(dead_ends) => faults.extend(dead_ends.into_iter().map(Fault::DeadEnd)),
            None => faults.extend((!has_given_up).then_some(Fault::DeadEndsUnknown)),
        }
        (faults, verdict)
    }

    fn generous_reach<'g>(&self, rules: &'g GameRules<'g>, assumed_key: Option<FlagId>) -> GenerousReach<'g> {
        let first = self.levels[0];
        GenerousReach::new(rules, first.start.position, &first.story.start_flags, assumed_key)
    }

    fn goals(&self) -> impl Iterator<Item = (LevelId, usize, &'a Goal)> {
        self.levels.iter().enumerate().flat_map(|(id, level)| {
            level.story.goals.iter().enumerate().map(move |(index, goal)| (LevelId(id), index, goal))
        })
    }

    fn keys_behind_doors<'g>(
        &self,
        model: &GameModel,
        rules: &'g GameRules<'g>,
        generous: &LazyCell<GenerousReach<'g>, impl FnOnce() -> GenerousReach<'g>>,
    ) -> Vec<Fault> {
        let mut doors: BTreeMap<&Flag, (LevelId, IVec2)> = BTreeMap::new();
        for (id, level) in self.levels.iter().enumerate() {
            for thing in &level.things {
                let keys =
                    thing.door.iter().flat_map(|(_, lock)| &lock.condition.when).filter_map(Test::as_flag);
                for flag in keys.filter(|flag| !model.has_set(flag) && generous.can_enter(LevelId(id))) {
                    doors.entry(flag).or_insert((LevelId(id), cell_of(thing.pose.position.truncate())));
                }
            }
        }
        let keys = doors.into_iter().filter_map(|(flag, door)| Some((flag, rules.flags.id(flag)?, door)));
        keys.filter(|&(_, key, _)| !generous.can_set(key))
            .take(MAX_KEYS_TRIED)
            .filter(|&(_, key, _)| self.generous_reach(rules, Some(key)).can_set(key))
            .map(|(flag, _, (level, cell))| Fault::KeyBehindDoor(level, cell, flag.clone()))
            .collect()
    }

    fn goal_fault<'g>(
        &self,
        (level, index, goal): (LevelId, usize, &Goal),
        model: &mut GameModel,
        rules: &GameRules,
        generous: &LazyCell<GenerousReach<'g>, impl FnOnce() -> GenerousReach<'g>>,
    ) -> Option<Fault> {
        let awaited = awaited_flags(goal);
        let unreached = goal.place.filter(|_| !model.has_reached_goal(level, index));
        let is_undone = !awaited.is_empty() && !awaited.iter().any(|flag| model.has_set(flag));
        if unreached.is_none() && !is_undone || !generous.can_enter(level) {
            return None;
        }
        let trail = unreached.map(|place| (place, generous.trail_to_goal(level, place)));
        let can_be_done =
            awaited.iter().filter_map(|flag| rules.flags.id(flag)).any(|flag| generous.can_set(flag));
        match trail {
            Some((_, None)) => Some(Fault::GoalOutOfReach(level, index)),
            _ if is_undone && !can_be_done => Some(Fault::GoalNeverDone(level, index, awaited[0].clone())),
            // The warning about the ending says where the doubt is.
            _ if self.has_ending => None,
            Some((place, Some(trail))) => {
                let doubt =
                    Doubt { level, from: last_sure_place(model, level, &trail), cell: cell_of(place) };
                Some(Fault::NoWayToGoal(level, index, Some(doubt)))
            }
            None => Some(Fault::NoWayToGoal(level, index, first_doubt(model, generous))),
        }
    }
}

/// The flags that end a goal, by being set or counted.
fn awaited_flags(goal: &Goal) -> Vec<Flag> {
    goal.condition.unless.iter().flat_map(Test::flags).collect()
}

/// The first story event that the generous model sets off, and the cautious one never did.
pub fn first_doubt(model: &mut GameModel, generous: &GenerousReach) -> Option<Doubt> {
    let is_missed = |event: EventId| {
        !matches!(event.1, EventSource::Timer(_))
            && !model.rules.script(event).is_empty()
            && !model.seen.events.contains(&event)
    };
    let ((level, source), trail) = generous.first_event(is_missed)?;
    let rules = model.rules.level(level);
    let cell = match source {
        EventSource::Trigger(index) => {
            let end = cell_of(trail.first()?.truncate());
            let cells = rules.level.story.triggers[index].cells.iter().copied();
            cells.min_by_key(|cell| (cell.distance_squared(end), cell.y, cell.x))?
        }
        _ => cell_of(rules.position_of(source)?.truncate()),
    };
    let is_in_reach = |from: &Vec3| matches!(source, EventSource::Thing(_)) && trail.first() == Some(from);
    Some(Doubt { level, from: last_sure_place(model, level, &trail).filter(|from| !is_in_reach(from)), cell })
}

fn last_sure_place(model: &mut GameModel, level: LevelId, backwards: &[Vec3]) -> Option<Vec3> {
    backwards.iter().copied().find(|&feet| model.has_been_near(level, feet))
}
