//! What a place or a move needs of the level's doors, and of its things that come and go.

use rustc_hash::FxHashMap;

use crate::world::proof::rules::{FlagCounts, LevelRules, ThingId};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Guard {
    /// Doors that must be unlocked, and other things that must be absent.
    pub clear: Vec<ThingId>,
    /// The thing underfoot, which must be there.
    pub support: Option<ThingId>,
}

impl Guard {
    pub fn holds(&self, rules: &LevelRules, flags: &FlagCounts) -> bool {
        self.clear.iter().all(|&id| !rules.is_active(id, flags)) && self.is_supported(rules, flags)
    }

    pub fn is_supported(&self, rules: &LevelRules, flags: &FlagCounts) -> bool {
        self.support.is_none_or(|id| rules.is_active(id, flags))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GuardId(u32);

impl GuardId {
    /// The guard that always holds.
    pub const NONE: Self = Self(0);

    pub fn is_none(self) -> bool {
        self == Self::NONE
    }
}

/// Keeps one copy of each guard, so that a node or an edge holds only a number.
pub struct Guards {
    all: Vec<Guard>,
    ids: FxHashMap<Guard, GuardId>,
}

impl Guards {
    pub fn new() -> Self {
        Self { all: vec![Guard::default()], ids: FxHashMap::default() }
    }

    pub fn get(&self, id: GuardId) -> &Guard {
        &self.all[id.0 as usize]
    }

    pub fn intern(&mut self, mut guard: Guard) -> GuardId {
        if guard == Guard::default() {
            return GuardId::NONE;
        }
        guard.clear.sort();
        guard.clear.dedup();
        *self.ids.entry(guard).or_insert_with_key(|guard| {
            self.all.push(guard.clone());
            GuardId(self.all.len() as u32 - 1)
        })
    }

    /// The guard `base`, with more things that must be clear.
    pub fn with_clear(&mut self, base: GuardId, more: Vec<ThingId>) -> GuardId {
        if more.is_empty() {
            return base;
        }
        let base = self.get(base);
        self.intern(Guard { clear: [&*base.clear, &more].concat(), support: base.support })
    }
}
