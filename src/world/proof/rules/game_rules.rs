//! The rules of all the levels together: which flags are tracked, and where each `Go` arrives.

use std::collections::BTreeSet;

use glam::Vec3;

use super::events::{Event, EventSource, events_of};
use super::flags::{FlagCounts, FlagId, TrackedFlags};
use super::level_rules::{LevelRules, add_deciding_flags, obstacle_flags};
use super::script::{EntryId, Op, compile, list_cleared};
use crate::world::proof::linked_levels::{LevelId, LinkedLevels};
use crate::world::story::{Flag, Link};

pub type EventId = (LevelId, EventSource);

/// Where the player comes into a level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct EntryPoint {
    pub level: LevelId,
    pub feet: Vec3,
    /// Arriving at a level's start runs the cell's `on_enter`, and arriving at a spot does not.
    pub runs_trigger: bool,
}

pub struct GameRules<'a> {
    pub levels: Vec<LevelRules<'a>>,
    pub flags: TrackedFlags,
    /// The flags that several events can clear, such as a key that fits two doors.
    pub contested: Vec<FlagId>,
    entries: Vec<EntryPoint>,
}

impl<'a> GameRules<'a> {
    /// `entrance` is where the player came into the first level. The flags in `watched` are tracked even
    /// if nothing depends on them.
    pub fn new(game: &'a LinkedLevels, entrance: Vec3, watched: BTreeSet<Flag>) -> Self {
        let stills = || game.levels.iter().zip(&game.stills);
        let events: Vec<_> =
            stills().map(|(level, stills)| events_of(stills, &level.story.triggers)).collect();
        let flags = tracked_flags(game, &events, watched);
        let mut entries = vec![EntryPoint { level: LevelId::FIRST, feet: entrance, runs_trigger: true }];
        let mut entry_of = |link: &Link| {
            let &level = game.by_file.get(&link.to)?;
            let feet = game.levels[level.0].arrival(link);
            let entry = EntryPoint { level, feet, runs_trigger: link.spot.is_none() };
            let index = entries.iter().position(|known| *known == entry).unwrap_or_else(|| {
                entries.push(entry);
                entries.len() - 1
            });
            Some(EntryId(index as u32))
        };
        let levels: Vec<_> = (stills().zip(&events))
            .map(|((level, stills), events)| {
                LevelRules::new((level, stills, events), &flags, |actions| {
                    compile(actions, false, &flags, &mut entry_of)
                })
            })
            .collect();

        let (mut cleared, mut contested) = (BTreeSet::new(), BTreeSet::new());
        for script in levels.iter().flat_map(LevelRules::scripts) {
            let mut own = BTreeSet::new();
            list_cleared(script, &mut own);
            contested.extend(own.into_iter().filter(|&flag| !cleared.insert(flag)));
        }
        Self { levels, flags, contested: contested.into_iter().collect(), entries }
    }

    pub fn level(&self, id: LevelId) -> &LevelRules<'a> {
        &self.levels[id.0]
    }

    pub fn entry(&self, id: EntryId) -> EntryPoint {
        self.entries[id.0 as usize]
    }

    /// The story event that coming in by an entry starts.
    pub fn arrival_event(&self, id: EntryId) -> Option<EventId> {
        let EntryPoint { level, feet, runs_trigger } = self.entry(id);
        Some((level, self.level(level).trigger_at(feet).filter(|_| runs_trigger)?))
    }

    pub fn script(&self, (level, source): EventId) -> &[Op] {
        self.level(level).script(source)
    }

    /// The flags that a new game begins with.
    pub fn start_flags(&self) -> FlagCounts {
        let mut flags = self.flags.counts(&self.level(LevelId::FIRST).level.story.start_flags);
        self.level(LevelId::FIRST).reset_sensors(&mut flags);
        flags
    }
}

fn tracked_flags(game: &LinkedLevels, events: &[Vec<Event>], mut tracked: BTreeSet<Flag>) -> TrackedFlags {
    tracked.extend(
        game.levels.iter().zip(&game.stills).flat_map(|(level, stills)| obstacle_flags(level, stills)),
    );
    loop {
        let known = tracked.len();
        events.iter().for_each(|events| add_deciding_flags(events, &mut tracked));
        if tracked.len() == known {
            return TrackedFlags::new(tracked);
        }
    }
}
