//! The flags that the search tracks, numbered so that a set of them is a few bits.
//!
//! A counter has a bit for each count that it has reached. So adding to it only ever sets bits, as finding a key does.

use std::collections::BTreeMap;
use std::ops::Range;

use fixedbitset::FixedBitSet;

use crate::world::story::{Change, Condition, Count, Flag, Flags, Test};

/// The bits of every flag of a [`TrackedFlags`].
pub type FlagBits = FixedBitSet;

/// The bits of one flag. The first says whether it is set.
pub type BitRange = Range<usize>;

/// A [`Condition`] on tracked flags.
#[derive(Clone, Debug, Default)]
pub struct FlagTest {
    pub when: Vec<BitTest>,
    pub unless: Vec<BitTest>,
}

#[derive(Clone, Debug)]
pub enum BitTest {
    IsSet(usize),
    AtLeast(Vec<BitRange>, Count),
    Holds(FlagTest),
}

impl FlagTest {
    pub fn holds(&self, flags: &FlagBits) -> bool {
        let passes = |test: &BitTest| match test {
            BitTest::IsSet(bit) => flags[*bit],
            BitTest::AtLeast(parts, least) => count_bits(flags, parts) >= *least,
            BitTest::Holds(inner) => inner.holds(flags),
        };
        self.when.iter().all(passes) && !self.unless.iter().any(passes)
    }
}

pub fn count_bits(flags: &FlagBits, parts: &[BitRange]) -> Count {
    parts.iter().map(|bits| flags.count_ones(bits.clone()) as Count).sum()
}

pub fn change_bits(flags: &mut FlagBits, bits: &BitRange, change: Change) {
    let count = change.applied_to(flags.count_ones(bits.clone()) as Count) as usize;
    flags.set_range(bits.clone(), false);
    flags.insert_range(bits.start..bits.end.min(bits.start + count));
}

pub struct TrackedFlags {
    bits: BTreeMap<Flag, BitRange>,
    length: usize,
}

impl TrackedFlags {
    /// Each flag comes with the highest count that it can have.
    pub fn new(flags: impl Iterator<Item = (Flag, Count)>) -> Self {
        let mut tracked = Self { bits: BTreeMap::new(), length: 0 };
        for (flag, most) in flags {
            tracked.bits.insert(flag, tracked.length..tracked.length + most as usize);
            tracked.length += most as usize;
        }
        tracked
    }

    pub fn bits_of(&self, flag: &Flag) -> Option<BitRange> {
        self.bits.get(flag).cloned()
    }

    /// The bit that says whether `flag` is set.
    pub fn index(&self, flag: &Flag) -> Option<usize> {
        self.bits_of(flag).map(|bits| bits.start)
    }

    pub fn none_set(&self) -> FlagBits {
        FlagBits::with_capacity(self.length)
    }

    pub fn bits(&self, flags: &Flags) -> FlagBits {
        let mut set = self.none_set();
        set.extend(self.bits.iter().flat_map(|(flag, bits)| bits.clone().take(flags.count(flag) as usize)));
        set
    }

    /// The parts of `condition` that name untracked flags are taken to hold.
    pub fn test(&self, condition: &Condition) -> FlagTest {
        let compile = |test: &Test| match test {
            Test::IsSet(flag) => self.index(flag).map(BitTest::IsSet),
            Test::AtLeast(flags, least) => Some(BitTest::AtLeast(
                flags.iter().map(|flag| self.bits_of(flag)).collect::<Option<_>>()?,
                *least,
            )),
            Test::Holds(inner) => inner
                .flags()
                .iter()
                .all(|flag| self.bits.contains_key(flag))
                .then(|| BitTest::Holds(self.test(inner))),
        };
        let [when, unless] =
            [&condition.when, &condition.unless].map(|tests| tests.iter().filter_map(compile).collect());
        FlagTest { when, unless }
    }
}
