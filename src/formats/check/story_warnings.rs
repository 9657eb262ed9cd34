//! Warns of whatever would stop a game from being finished. `world::proof` is what finds it.

use std::collections::BTreeSet;

use glam::{IVec2, Vec3};

use super::links::Linked;
use crate::formats::load::{Loader, MOST_LISTED};
use crate::formats::ron::Problem;
use crate::world::math::cell_of;
use crate::world::proof::{Fault, LevelId, LinkedLevels};
use crate::world::story::Flag;

/// A level with no story is searched for drops only up to this size.
const MOST_CELLS_WITHOUT_STORY: i32 = 128 * 128;

pub fn check(loader: &mut Loader, linked: &Linked) {
    let Some((first, first_sites)) = linked.levels.first() else { return };
    let unset = warn_of_unset_flags(loader);
    let has_story =
        loader.story_index.ending.is_some() || !first.story.goals.is_empty() || linked.levels.len() > 1;
    if !has_story && first.grid.size().x * first.grid.size().y > MOST_CELLS_WITHOUT_STORY {
        return;
    }
    let game = LinkedLevels {
        levels: linked.levels.iter().map(|(level, _)| &**level).collect(),
        by_file: linked.by_file.clone(),
        has_ending: loader.story_index.ending.is_some(),
    };
    let goal = |level: LevelId, index: usize| linked.levels[level.0].1.goals[index];
    for fault in game.faults() {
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
            Fault::GoalOutOfReach(level, index) => (
                goal(level, index),
                Problem::warning("this goal's place cannot be reached")
                    .help("the player steps up 0.26, jumps up 0.5, and crouches under 0.35"),
            ),
            Fault::GoalNeverDone(.., flag) if unset.contains(&flag) => continue,
            Fault::GoalNeverDone(level, index, Flag(name)) => (
                goal(level, index),
                Problem::warning(format!(
                    "this goal can never be done: nothing that sets `{name}` can be reached"
                )),
            ),
            Fault::NoWayOut(level, [from, to]) => (
                in_map(level, cell_of(to.truncate())),
                Problem::warning(format!(
                    "a drop with no way out, from {} to {}",
                    written(from),
                    written(to)
                ))
                .help("fence it off, or add steps of at most 0.5 that lead back"),
            ),
            Fault::DeadEnd(level, cell) => (
                in_map(level, cell),
                Problem::warning(format!(
                    "what happens in cell ({}, {}) can leave the game impossible to finish",
                    cell.x, cell.y
                )),
            ),
            Fault::EndingOutOfReach => (
                loader.story_index.ending.unwrap_or(first_sites.opening),
                Problem::warning("the game cannot be finished: no `Finish` can be reached"),
            ),
            Fault::TooLarge => (
                first_sites.opening,
                Problem::warning(
                    "there are too many ways to play this game to prove that it can be finished",
                ),
            ),
        };
        loader.report(span, problem);
    }
}

fn written(Vec3 { x, y, z }: Vec3) -> String {
    format!("({x:.2}, {y:.2}, {z:.2})")
}

fn warn_of_unset_flags(loader: &mut Loader) -> BTreeSet<Flag> {
    let mut unset = BTreeSet::new();
    for (flag, span) in std::mem::take(&mut loader.story_index.tested) {
        if !loader.story_index.set.contains(&flag)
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
