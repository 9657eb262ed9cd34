//! The flags that the search tracks, numbered so that their counts are one small array.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::{Index, IndexMut};

use crate::world::story::{Change, Condition, Count, Flag, Flags, Test};

/// One of the [`TrackedFlags`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct FlagId(usize);

/// The count of each of the [`TrackedFlags`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct FlagCounts(Box<[u16]>);

impl FlagCounts {
    pub fn flag_count(&self) -> usize {
        self.0.len()
    }

    pub fn has(&self, flag: FlagId) -> bool {
        self[flag] > 0
    }

    pub fn sum(&self, flags: &[FlagId]) -> Count {
        flags.iter().map(|&flag| Count::from(self[flag])).sum()
    }

    /// The count that `change` would leave a flag with.
    pub fn count_after(&self, flag: FlagId, change: Change) -> u16 {
        narrowed(change.applied_to(self[flag].into()))
    }

    pub fn has_any_above(&self, other: &Self) -> bool {
        // Without an early exit, the loop is vectorised.
        self.0.iter().zip(&other.0).fold(false, |found, (own, other)| found | (own > other))
    }

    pub fn raise_to(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(own, &other)| *own = other.max(*own));
    }

    pub fn lower_to(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(own, &other)| *own = other.min(*own));
    }
}

impl Index<FlagId> for FlagCounts {
    type Output = u16;

    fn index(&self, flag: FlagId) -> &u16 {
        &self.0[flag.0]
    }
}

impl IndexMut<FlagId> for FlagCounts {
    fn index_mut(&mut self, flag: FlagId) -> &mut u16 {
        &mut self.0[flag.0]
    }
}

pub fn narrowed(count: Count) -> u16 {
    count.try_into().unwrap_or(u16::MAX)
}

/// A [`Condition`] on tracked flags. It holds while each clause passes or fails as it is marked.
#[derive(Clone, Debug, Default)]
pub struct FlagTest(pub Vec<(Clause, bool)>);

#[derive(Clone, Debug)]
pub enum Clause {
    AtLeast(FlagId, Count),
    SumAtLeast(Vec<FlagId>, Count),
    Holds(FlagTest),
}

impl FlagTest {
    #[inline]
    pub fn holds(&self, flags: &FlagCounts) -> bool {
        self.0.iter().all(|(clause, passes)| match clause {
            Clause::AtLeast(flag, least) => (Count::from(flags[*flag]) >= *least) == *passes,
            Clause::SumAtLeast(parts, least) => (flags.sum(parts) >= *least) == *passes,
            Clause::Holds(inner) => inner.holds(flags) == *passes,
        })
    }

    pub fn opposite(mut self) -> Self {
        let [(_, passes)] = &mut self.0[..] else { return Self(vec![(Clause::Holds(self), false)]) };
        *passes = !*passes;
        self
    }
}

pub struct TrackedFlags(BTreeMap<Flag, FlagId>);

impl TrackedFlags {
    pub fn new(flags: BTreeSet<Flag>) -> Self {
        Self(flags.into_iter().zip((0..).map(FlagId)).collect())
    }

    pub fn id(&self, flag: &Flag) -> Option<FlagId> {
        self.0.get(flag).copied()
    }

    pub fn counts(&self, flags: &Flags) -> FlagCounts {
        FlagCounts(self.0.keys().map(|flag| narrowed(flags.count(flag))).collect())
    }

    /// The parts of `condition` that name untracked flags are taken to hold.
    pub fn test(&self, condition: &Condition) -> FlagTest {
        let when = condition.when.iter().filter_map(|test| self.compile(test));
        let unless = condition.unless.iter().filter_map(|test| self.compile(test));
        FlagTest(when.chain(unless.map(FlagTest::opposite)).flat_map(|test| test.0).collect())
    }

    fn compile(&self, test: &Test) -> Option<FlagTest> {
        let flags: Vec<_> = test.flags().iter().map(|flag| self.id(flag)).collect::<Option<_>>()?;
        let clause = match (test, &flags[..]) {
            (Test::Holds(inner), _) => return Some(self.test(inner)),
            (Test::IsSet(_), _) => Clause::AtLeast(flags[0], 1),
            (Test::AtLeast(_, least), &[flag]) => Clause::AtLeast(flag, *least),
            (Test::AtLeast(_, least), _) => Clause::SumAtLeast(flags, *least),
        };
        Some(FlagTest(vec![(clause, true)]))
    }
}
