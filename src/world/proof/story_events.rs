//! Everything that the player can set off in a level, and which flags make a difference to any of it.

use std::collections::{BTreeSet, HashMap};

use glam::{IVec2, Vec3};

use crate::world::level::Level;
use crate::world::math::{Angle, Pose, SpatialGrid, cell_of};
use crate::world::physics::{REACH_CELLS, UseTarget};
use crate::world::story::{Action, Actions, Condition, Effect, Flag, Flags};

pub struct StoryEvent<'a> {
    pub actions: &'a Actions,
    /// It can be done only while this holds, or for a locked door while it does not.
    condition: Option<(&'a Condition, bool)>,
    target: Option<UseTarget>,
}

impl StoryEvent<'_> {
    pub fn is_on_offer(&self, flags: &Flags) -> bool {
        self.condition.is_none_or(|(condition, wanted)| flags.allow(condition) == wanted)
    }

    /// The cell to blame for what comes of doing it from `feet`.
    pub fn cell(&self, feet: Vec3) -> IVec2 {
        cell_of(self.target.map_or(feet, |target| target.base).truncate())
    }
}

pub struct StoryEvents<'a> {
    pub all: Vec<StoryEvent<'a>>,
    level: &'a Level,
    targets: SpatialGrid<2>,
    by_cell: HashMap<IVec2, usize>,
}

impl<'a> StoryEvents<'a> {
    pub fn new(level: &'a Level) -> Self {
        let (mut all, mut targets, mut by_cell) =
            (Vec::new(), SpatialGrid::new(level.grid.size()), HashMap::new());
        for thing in &level.things {
            let (actions, condition) = match &thing.door {
                Some((_, lock)) => (&lock.refusal, (&lock.condition, false)),
                None => (&thing.interaction.actions, (&thing.condition, true)),
            };
            if !actions.is_empty() {
                let target = UseTarget::new(thing.pose.position, thing.figure.as_ref());
                targets.put(all.len(), target.base.truncate(), target.radius + REACH_CELLS);
                all.push(StoryEvent { actions, condition: Some(condition), target: Some(target) });
            }
        }
        for trigger in &level.story.triggers {
            by_cell.extend(trigger.cells.iter().map(|&cell| (cell, all.len())));
            all.push(StoryEvent { actions: &trigger.actions, condition: None, target: None });
        }
        Self { all, level, targets, by_cell }
    }

    /// Those that can be done from `feet`, by their place in `all`.
    pub fn within_reach(&self, feet: Vec3) -> impl Iterator<Item = usize> {
        let is_in_reach = move |target: UseTarget| {
            let facing = Pose { position: feet, angle: Angle::of((target.base - feet).truncate()) };
            target.effort_from(facing, &self.level.grid).is_some()
        };
        let used = self
            .targets
            .at(feet.truncate())
            .filter(move |&index| self.all[index].target.is_some_and(is_in_reach));
        used.chain(self.by_cell.get(&cell_of(feet.truncate())).copied())
    }
}

/// Grows `flags` to all that decide whether one of them is set, a level left or the game finished.
/// The rest only change what is said or seen, and following them would multiply the states for nothing.
pub fn deciding_flags(levels: &[StoryEvents], mut flags: BTreeSet<Flag>) -> BTreeSet<Flag> {
    loop {
        let known = flags.len();
        for event in levels.iter().flat_map(|events| &events.all) {
            if decides(event.actions, &mut flags) {
                flags.extend(event.condition.iter().flat_map(|(condition, _)| condition.flags()).cloned());
            }
        }
        if flags.len() == known {
            return flags;
        }
    }
}

/// Whether `actions` can make a difference. Each `If` that chooses between such outcomes joins `flags`.
fn decides(actions: &[Action], flags: &mut BTreeSet<Flag>) -> bool {
    actions.iter().rev().fold(false, |rest_decides, action| match action {
        Action::Set(flag) | Action::Clear(flag) | Action::Toggle(flag) => {
            rest_decides || flags.contains(flag)
        }
        Action::Perform(Effect::Go(_) | Effect::Finish(_)) => true,
        Action::If(condition, then) if decides(then, flags) | rest_decides => {
            flags.extend(condition.flags().cloned());
            true
        }
        _ => rest_decides,
    })
}
