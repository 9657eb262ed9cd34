//! How one level's things and cells depend on the tracked flags, and which of them start a story event.

use std::collections::BTreeSet;

use glam::{IVec2, Vec3};
use rustc_hash::FxHashMap;

use super::flags::{FlagBits, FlagTest, TrackedFlags};
use super::possible_flags::PossibleFlags;
use super::script::{Op, matters};
use super::solidity::Solidity;
use crate::world::level::{Level, Thing};
use crate::world::math::cell_of;
use crate::world::physics::{Collider, UseTarget};
use crate::world::story::{Action, Condition, Flag};

/// An index into a level's things.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ThingId(pub usize);

/// What starts a story event: a list of actions that matters to the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum EventSource {
    /// Using this thing, or trying it if it is a locked door.
    Thing(ThingId),
    /// Stepping into a cell of the level's trigger with this index.
    Trigger(usize),
}

impl From<ThingId> for EventSource {
    fn from(id: ThingId) -> Self {
        Self::Thing(id)
    }
}

pub struct LevelRules<'a> {
    pub level: &'a Level,
    /// For each thing, whether it is there. For a door, whether it is unlocked.
    tests: Vec<FlagTest>,
    solidities: Vec<Solidity>,
    scripts: FxHashMap<EventSource, Vec<Op>>,
    triggers: FxHashMap<IVec2, usize>,
}

impl<'a> LevelRules<'a> {
    pub fn new(
        level: &'a Level,
        flags: &TrackedFlags,
        mut compile: impl FnMut(&[Action]) -> Vec<Op>,
    ) -> Self {
        let compiled = scripts_of(level).map(|(source, actions)| (source, compile(actions)));
        let scripts: FxHashMap<_, _> = compiled.filter(|(_, ops)| !ops.is_empty()).collect();
        let triggers = (level.story.triggers.iter().enumerate())
            .filter(|(index, _)| scripts.contains_key(&EventSource::Trigger(*index)))
            .flat_map(|(index, trigger)| trigger.cells.iter().map(move |&cell| (cell, index)))
            .collect();
        let tests = level.things.iter().map(|thing| flags.test(condition_of(thing))).collect();
        let solidities = level.things.iter().map(|thing| Solidity::of(thing, level)).collect();
        Self { level, tests, solidities, scripts, triggers }
    }

    pub fn things(&self) -> impl Iterator<Item = (ThingId, &'a Thing)> + use<'a> {
        self.level.things.iter().enumerate().map(|(index, thing)| (ThingId(index), thing))
    }

    pub fn thing(&self, id: ThingId) -> &'a Thing {
        &self.level.things[id.0]
    }

    pub fn test(&self, id: ThingId) -> &FlagTest {
        &self.tests[id.0]
    }

    pub fn solidity(&self, id: ThingId) -> Solidity {
        self.solidities[id.0]
    }

    /// The thing where the level places it, and shut if it is a door.
    pub fn collider(&self, id: ThingId) -> Option<Collider<'a>> {
        let thing = self.thing(id);
        Some(Collider { figure: thing.figure.as_ref()?, pose: thing.pose, openness: 0.0 })
    }

    /// The thing as the use key sees it, when it stands at `position`.
    pub fn use_target(&self, id: ThingId, position: Vec3) -> UseTarget {
        let thing = self.thing(id);
        UseTarget::new(position, thing.figure.as_ref()).with_yaw(thing.pose.angle)
    }

    /// Whether the thing is a locked door, or any other thing that is there.
    pub fn is_active(&self, id: ThingId, flags: &FlagBits) -> bool {
        self.test(id).holds(flags) != self.thing(id).door.is_some()
    }

    pub fn may_be_active(&self, id: ThingId, flags: &PossibleFlags) -> bool {
        if self.thing(id).door.is_some() {
            flags.may_fail(self.test(id))
        } else {
            flags.may_hold(self.test(id))
        }
    }

    pub fn may_be_inactive(&self, id: ThingId, flags: &PossibleFlags) -> bool {
        if self.thing(id).door.is_some() {
            flags.may_hold(self.test(id))
        } else {
            flags.may_fail(self.test(id))
        }
    }

    /// Whether the use key can pick the thing. An unlocked door opens by hand, unless it is automatic.
    pub fn takes_use_key(&self, id: ThingId, flags: &FlagBits) -> bool {
        self.is_active(id, flags) || self.thing(id).door.as_ref().is_some_and(|(door, _)| !door.automatic)
    }

    /// Empty if nothing that `source` starts matters.
    pub fn script(&self, source: EventSource) -> &[Op] {
        self.scripts.get(&source).map_or(&[], Vec::as_slice)
    }

    pub fn scripts(&self) -> impl Iterator<Item = &[Op]> {
        self.scripts.values().map(Vec::as_slice)
    }

    /// The story event that stepping into `cell` starts.
    pub fn trigger_in(&self, cell: IVec2) -> Option<EventSource> {
        self.triggers.get(&cell).copied().map(EventSource::Trigger)
    }

    pub fn trigger_at(&self, feet: Vec3) -> Option<EventSource> {
        self.trigger_in(cell_of(feet.truncate()))
    }
}

/// The flags that decide what is in the player's way. That includes those of usable things which share a
/// cell, as one can keep the use key from the other.
pub fn obstacle_flags(level: &Level) -> impl Iterator<Item = Flag> {
    let cell = |thing: &Thing| cell_of(thing.pose.position.truncate());
    let is_usable = |thing: &Thing| thing.door.is_some() || !thing.interaction.actions.is_empty();
    let mut usables_in = FxHashMap::<IVec2, usize>::default();
    for thing in level.things.iter().filter(|thing| is_usable(thing)) {
        *usables_in.entry(cell(thing)).or_default() += 1;
    }
    let is_obstacle = move |thing: &&Thing| {
        !matches!(Solidity::of(thing, level), Solidity::NotSolid | Solidity::Walking)
            || is_usable(thing) && usables_in[&cell(thing)] > 1
    };
    level.things.iter().filter(is_obstacle).flat_map(|thing| condition_of(thing).flags().cloned())
}

/// Adds the flags that decide whether this level changes one of `tracked`, is left, or ends the game.
pub fn add_deciding_flags(level: &Level, tracked: &mut BTreeSet<Flag>) {
    for (source, actions) in scripts_of(level) {
        if let (true, EventSource::Thing(id)) = (matters(actions, tracked), source) {
            tracked.extend(condition_of(&level.things[id.0]).flags().cloned());
        }
    }
}

fn condition_of(thing: &Thing) -> &Condition {
    thing.door.as_ref().map_or(&thing.condition, |(_, lock)| &lock.condition)
}

fn scripts_of(level: &Level) -> impl Iterator<Item = (EventSource, &[Action])> {
    let things = level.things.iter().enumerate().map(|(index, thing)| {
        let actions = thing.door.as_ref().map_or(&thing.interaction.actions, |(_, lock)| &lock.refusal);
        (EventSource::Thing(ThingId(index)), &**actions)
    });
    let triggers = level.story.triggers.iter().enumerate();
    things.chain(triggers.map(|(index, trigger)| (EventSource::Trigger(index), &*trigger.actions)))
}
