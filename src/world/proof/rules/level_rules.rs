//! One level's rules: what is in the way with which flags, and what each story event does.

use std::collections::BTreeSet;

use glam::{IVec2, Vec3};
use rustc_hash::FxHashMap;

use super::events::{Event, EventSource, ThingId, condition_of};
use super::flags::{FlagCounts, FlagId, FlagTest, TrackedFlags};
use super::possible_flags::PossibleFlags;
use super::script::{Op, matters};
use super::solidity::Solidity;
use crate::world::level::{Level, StillLife, Thing};
use crate::world::math::{SpatialGrid, cell_of};
use crate::world::physics::{Collider, REACH_CELLS, UseTarget};
use crate::world::proof::stills::Stills;
use crate::world::story::{Action, Flag};

pub struct LevelRules<'a> {
    pub level: &'a Level,
    /// The events that the player is taken to be able to set off from anywhere in the level, while a test holds.
    pub assumed: Vec<(EventSource, FlagTest)>,
    /// The timers that go off once, each with its test and its delay in ticks.
    pub timers: Vec<(EventSource, FlagTest, u32)>,
    stills: &'a Stills,
    /// For each thing, whether it is active.
    activities: Vec<FlagTest>,
    solidities: Vec<Solidity>,
    scripts: FxHashMap<EventSource, Vec<Op>>,
    triggers: FxHashMap<IVec2, Vec<usize>>,
    touchables: SpatialGrid<2>,
    /// The flag of each tracked sensor, and whether a lamp or a beam lights it as the level begins.
    sensors: Vec<(FlagId, bool)>,
    /// The stills of each solid thing that has several, by its index in the level.
    carriers: FxHashMap<usize, Vec<ThingId>>,
}

impl<'a> LevelRules<'a> {
    pub fn new(
        (level, stills, events): (&'a Level, &'a Stills, &[Event]),
        flags: &TrackedFlags,
        mut compile: impl FnMut(&[Action]) -> Vec<Op>,
    ) -> Self {
        let activity = |thing: &Thing| match thing.door {
            Some(_) => flags.test(condition_of(thing)).opposite(),
            None => flags.test(condition_of(thing)),
        };
        let mut rules = Self {
            level,
            assumed: Vec::new(),
            timers: Vec::new(),
            stills,
            activities: stills.things.iter().map(activity).collect(),
            solidities: stills.things.iter().map(|thing| Solidity::of(thing, level)).collect(),
            scripts: FxHashMap::default(),
            triggers: FxHashMap::default(),
            touchables: SpatialGrid::new(level.grid.size()),
            sensors: sensors_at_start(level, flags),
            carriers: FxHashMap::default(),
        };
        for event in events {
            let ops = compile(&event.actions);
            if !ops.is_empty() {
                rules.scripts.insert(event.source, ops);
                rules.index(event, flags.test(&event.condition));
            }
        }
        for (id, _) in rules.things().skip(level.things.len()).filter(|(_, thing)| thing.solid) {
            let original = rules.original(id);
            rules.carriers.entry(original).or_insert_with(|| vec![ThingId(original)]).push(id);
        }
        rules
    }

    fn index(&mut self, event: &Event, test: FlagTest) {
        match event.source {
            source if event.is_assumed => self.assumed.push((source, test)),
            source @ EventSource::Timer(index) => {
                self.timers.push((source, test, self.stills.timers[index].delay_ticks))
            }
            EventSource::Trigger(index) => {
                for &cell in self.level.story.triggers[index].cells.iter() {
                    self.triggers.entry(cell).or_default().push(index);
                }
            }
            EventSource::Touch(id) => {
                let radius = self.thing(id).radius();
                self.touchables.put(id.0, self.thing(id).pose.position.truncate(), radius + REACH_CELLS);
            }
            EventSource::Thing(_) | EventSource::Sensor(_) => {}
        }
    }

    /// The index in the level of the thing that a still stands for.
    pub fn original(&self, id: ThingId) -> usize {
        self.stills.originals[id.0]
    }

    /// The stills of each solid thing that can carry the player.
    pub fn carriers(&self) -> impl Iterator<Item = &[ThingId]> {
        self.carriers.values().map(Vec::as_slice)
    }

    pub fn can_carry(&self, id: ThingId) -> bool {
        self.carriers.contains_key(&self.original(id))
    }

    /// Where a player who stood at `feet` on the still `from` is taken, now that the flags have moved it.
    pub fn carried(&self, feet: Vec3, from: ThingId, flags: &FlagCounts) -> Option<Vec3> {
        let &to = self.carriers.get(&self.original(from))?.iter().find(|&&id| self.is_active(id, flags))?;
        Some(self.thing(from).pose.take_along(feet, self.thing(to).pose))
    }

    /// Sets and clears the sensors' flags, for a player who has just come into the level.
    pub fn reset_sensors(&self, flags: &mut FlagCounts) {
        self.sensor_flags().for_each(|flag| flags[flag] = 0);
        self.sensors.iter().for_each(|&(flag, is_lit)| flags[flag] |= u16::from(is_lit));
    }

    pub fn sensor_flags(&self) -> impl Iterator<Item = FlagId> {
        self.sensors.iter().map(|&(flag, _)| flag)
    }

    /// The assumed events and the timers that may be set off with these flags.
    pub fn placeless_events(&self, flags: &PossibleFlags) -> impl Iterator<Item = EventSource> {
        let timers = self.timers.iter().map(|(source, test, _)| (source, test));
        let all = self.assumed.iter().map(|(source, test)| (source, test)).chain(timers);
        all.filter(|(_, test)| flags.may_hold(test)).map(|(source, _)| *source)
    }

    /// Where to point, to name an event. `None` for a timer or a trigger.
    pub fn position_of(&self, source: EventSource) -> Option<Vec3> {
        match source {
            EventSource::Thing(id) | EventSource::Touch(id) | EventSource::Sensor(id) => {
                Some(self.thing(id).pose.position)
            }
            EventSource::Trigger(_) | EventSource::Timer(_) => None,
        }
    }

    pub fn things(&self) -> impl Iterator<Item = (ThingId, &'a Thing)> + use<'a> {
        self.stills.things.iter().enumerate().map(|(index, thing)| (ThingId(index), thing))
    }

    pub fn thing(&self, id: ThingId) -> &'a Thing {
        &self.stills.things[id.0]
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
    pub fn is_active(&self, id: ThingId, flags: &FlagCounts) -> bool {
        self.activities[id.0].holds(flags)
    }

    pub fn may_be_active(&self, id: ThingId, flags: &PossibleFlags) -> bool {
        flags.may_hold(&self.activities[id.0])
    }

    pub fn may_be_inactive(&self, id: ThingId, flags: &PossibleFlags) -> bool {
        flags.may_fail(&self.activities[id.0])
    }

    /// Whether the use key can pick the thing. An unlocked door opens by hand, unless it is automatic.
    pub fn takes_use_key(&self, id: ThingId, flags: &FlagCounts) -> bool {
        self.is_active(id, flags) || self.thing(id).door.as_ref().is_some_and(|(door, _)| !door.automatic)
    }

    /// Empty if nothing that `source` starts matters.
    pub fn script(&self, source: EventSource) -> &[Op] {
        self.scripts.get(&source).map_or(&[], Vec::as_slice)
    }

    pub fn scripts(&self) -> impl Iterator<Item = &[Op]> {
        self.scripts.values().map(Vec::as_slice)
    }

    /// The story events that stepping into `cell` starts, on any storey.
    pub fn triggers_in(&self, cell: IVec2) -> impl Iterator<Item = usize> {
        self.triggers.get(&cell).into_iter().flatten().copied()
    }

    /// The story event that coming to `feet` starts. Where a thing is touched in a trigger, only the touch counts.
    pub fn trigger_at(&self, feet: Vec3) -> Option<EventSource> {
        let mut near = self.touchables.at(feet.truncate()).map(ThingId);
        let touched = near.find(|&id| self.collider(id).is_some_and(|thing| thing.is_touched_from(feet)));
        let is_on_storey = |&index: &usize| self.level.story.triggers[index].heights.contains(&feet.z);
        let entered =
            || self.triggers_in(cell_of(feet.truncate())).find(is_on_storey).map(EventSource::Trigger);
        touched.map(EventSource::Touch).or_else(entered)
    }
}

fn sensors_at_start(level: &Level, flags: &TrackedFlags) -> Vec<(FlagId, bool)> {
    let still_life = std::cell::LazyCell::new(|| StillLife::new(level, &level.story.start_flags));
    level
        .sensors()
        .filter_map(|(index, sensor)| Some((flags.id(&sensor.flag)?, still_life.is_lit(index, sensor))))
        .collect()
}

/// The flags that decide what is in the player's way. That includes those of usable things which share a
/// cell, as one can keep the use key from the other.
pub fn obstacle_flags(level: &Level, stills: &Stills) -> impl Iterator<Item = Flag> {
    let cell = |thing: &Thing| cell_of(thing.pose.position.truncate());
    let is_usable = |thing: &Thing| thing.door.is_some() || !thing.interaction.actions.is_empty();
    let mut usables_in = FxHashMap::<IVec2, usize>::default();
    for thing in stills.things.iter().filter(|thing| is_usable(thing)) {
        *usables_in.entry(cell(thing)).or_default() += 1;
    }
    let is_obstacle = move |thing: &&Thing| {
        !matches!(Solidity::of(thing, level), Solidity::NotSolid | Solidity::Walking)
            || is_usable(thing) && usables_in[&cell(thing)] > 1
    };
    stills.things.iter().filter(is_obstacle).flat_map(|thing| condition_of(thing).flags())
}

/// Adds the flags that decide whether `events` change one of `tracked`, leave the level, or end the game.
pub fn add_deciding_flags(events: &[Event], tracked: &mut BTreeSet<Flag>) {
    for event in events {
        if matters(&event.actions, tracked) {
            tracked.extend(event.condition.flags());
        }
    }
}
