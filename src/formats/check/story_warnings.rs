//! Puts the faults that `world::proof` finds into words, each at its place in a file.

use std::collections::BTreeSet;

use glam::{IVec2, Vec3};

use super::links::Linked;
use crate::formats::load::{Loader, MOST_LISTED};
use crate::formats::ron::Problem;
use crate::world::proof::{DeadEnd, DeadEndKind, Doubt, Fault, LevelId};
use crate::world::story::Flag;
use crate::world::voxel::Visit;

/// A level with no story is searched for drops only up to this size.
const MAX_CELLS_WITHOUT_STORY: i32 = 128 * 128;
const MOVES: &str = "the player steps up 0.26, jumps up 0.5, and crouches under 0.35";

pub fn check(loader: &mut Loader, linked: &Linked) {
    let Some((first, first_sites)) = linked.levels.first() else { return };
    let unset = warn_of_unset_flags(loader);
    let has_story = linked.has_ending || !first.story.goals.is_empty() || linked.levels.len() > 1;
    if !has_story && first.grid.size().x * first.grid.size().y > MAX_CELLS_WITHOUT_STORY {
        return;
    }
    let ending = loader.story_index.ending.unwrap_or(first_sites.opening);
    let goal = |level: LevelId, index: usize| linked.levels[level.0].1.goals[index];
    for fault in linked.levels().faults() {
        let in_map = |level: LevelId, cell: IVec2| {
            let (level, sites) = &linked.levels[level.0];
            let cell = cell.clamp(IVec2::ZERO, level.grid.size() - 1);
            sites.map.as_ref().map_or(sites.opening, |map| map.letter_at(&loader.sources, cell.as_uvec2()))
        };
        let (span, problem) = match fault {
            Fault::KeyBehindDoor(level, cell, Flag(name)) => (
                in_map(level, cell),
                Problem::warning(format!("this door needs `{name}`, which can only be had beyond it")),
            ),
            Fault::GoalOutOfReach(level, index) => {
                (goal(level, index), Problem::warning("this goal's place cannot be reached").help(MOVES))
            }
            Fault::GoalNeverDone(.., flag) if unset.contains(&flag) => continue,
            Fault::GoalNeverDone(level, index, Flag(name)) => (
                goal(level, index),
                Problem::warning(format!(
                    "this goal can never be done: nothing that sets `{name}` can be reached"
                )),
            ),
            Fault::NoWayToGoal(level, index, doubt) => (goal(level, index), no_way("do this goal", doubt)),
            Fault::EndingOutOfReach => {
                (ending, Problem::warning("the game cannot be finished: no `Finish` can be reached"))
            }
            Fault::NoWayToEnding(doubt) => {
                (doubt.map_or(ending, |doubt| in_map(doubt.level, doubt.cell)), no_way("finish the game", doubt))
            }
            Fault::TooManyStates(doubt) => (
                doubt.map_or(ending, |doubt| in_map(doubt.level, doubt.cell)),
                no_way("finish the game", doubt).help(
                    "there are too many ways to play it to try them all, so another order, a long leap or close timing might do it",
                ),
            ),
            Fault::NeedsEntrance(level, cell @ IVec2 { x, y }) => (
                in_map(level, cell),
                Problem::warning(format!(
                    "no way was found to finish the game but by going back to the entrance, after cell ({x}, {y})"
                ))
                .help("a player will not think of the menu as part of the route: add a way on foot"),
            ),
            Fault::DeadEnd(dead_end) => (in_map(dead_end.level, dead_end.cell), dead_end_problem(dead_end)),
            Fault::DeadEndsUnknown => (
                ending,
                Problem::warning("the search for dead ends stopped at its limit, and had found none")
                    .help("there are too many ways to play the game to try them all"),
            ),
            Fault::TooLarge => (
                first_sites.opening,
                Problem::warning("the game is too large to search: a level has too many places to stand"),
            ),
        };
        loader.report(span, problem);
    }
}

fn no_way(task: &str, doubt: Option<Doubt>) -> Problem {
    match doubt {
        Some(doubt) => Problem::warning(format!("no way was found to {task}: {doubt}"))
            .help("a long leap, a narrow gap or close timing might still do it: try it in `play`, or make it easier"),
        None => Problem::warning(format!("no way was found to {task}"))
            .help("each step of the story can be reached, but no order of them was found that works"),
    }
}

fn dead_end_problem(DeadEnd { cell: IVec2 { x, y }, kind, .. }: DeadEnd) -> Problem {
    let fatal = || {
        Problem::warning(format!("what happens in cell ({x}, {y}) can leave the game impossible to finish"))
    };
    match kind {
        DeadEndKind::Drop([from, to]) => {
            Problem::warning(format!("a drop with no way out, from {} to {}", written(from), written(to)))
                .help("fence it off, or add steps of at most 0.5 that lead back")
        }
        DeadEndKind::StoryEvent => fatal(),
        DeadEndKind::Race => {
            fatal().help("a player who hurries on before a door shuts, or a `Wait` ends, can be trapped")
        }
        DeadEndKind::Entrance => fatal().help("a player who then goes back to the entrance is locked out"),
    }
}

fn written(Vec3 { x, y, z }: Vec3) -> String {
    format!("({x:.2}, {y:.2}, {z:.2})")
}

fn warn_of_unset_flags(loader: &mut Loader) -> BTreeSet<Flag> {
    let mut unset = BTreeSet::new();
    for (flag, span) in std::mem::take(&mut loader.story_index.tested) {
        // The islands' houses test this flag, and a level may place them and leave them dark.
        if &*flag.0 != Visit::LAMPS_FLAG
            && !loader.story_index.set.contains(&flag)
            && unset.insert(flag.clone())
            && unset.len() <= MOST_LISTED + 1
        {
            let problem = Problem::warning(format!("nothing sets the flag `{}`", flag.0))
                .suggest(&flag.0, loader.story_index.set.iter().map(|flag| &*flag.0))
                .help("if an earlier level does, list it in this one's `start: (flags: [...])`");
            loader.report(span, problem);
        }
    }
    unset
}
