//! The flags that the search tracks, numbered so that a set of them is a few bits.

use std::collections::BTreeSet;

use fixedbitset::FixedBitSet;

use crate::world::story::{Condition, Flag, Flags};

/// One bit for each flag of a [`TrackedFlags`].
pub type FlagBits = FixedBitSet;

/// A [`Condition`] on tracked flags.
#[derive(Clone, Debug, Default)]
pub struct FlagTest {
    pub when: Vec<usize>,
    pub unless: Vec<usize>,
}

impl FlagTest {
    pub fn holds(&self, flags: &FlagBits) -> bool {
        self.when.iter().all(|&flag| flags[flag]) && !self.unless.iter().any(|&flag| flags[flag])
    }
}

/// Sorted by name.
pub struct TrackedFlags(Vec<Flag>);

impl TrackedFlags {
    pub fn new(flags: BTreeSet<Flag>) -> Self {
        Self(flags.into_iter().collect())
    }

    pub fn index(&self, flag: &Flag) -> Option<usize> {
        self.0.binary_search(flag).ok()
    }

    pub fn none_set(&self) -> FlagBits {
        FlagBits::with_capacity(self.0.len())
    }

    pub fn bits(&self, flags: &Flags) -> FlagBits {
        let mut bits = self.none_set();
        bits.extend((0..self.0.len()).filter(|&index| flags.has(&self.0[index])));
        bits
    }

    /// The parts of `condition` that name untracked flags are taken to hold.
    pub fn test(&self, condition: &Condition) -> FlagTest {
        let indices = |flags: &[Flag]| flags.iter().filter_map(|flag| self.index(flag)).collect();
        FlagTest { when: indices(&condition.when), unless: indices(&condition.unless) }
    }
}
