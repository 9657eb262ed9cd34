//! The counts that each flag may have, at some time or other.

use super::flags::{Clause, FlagCounts, FlagId, FlagTest, narrowed};
use crate::world::story::{Change, Count};

#[derive(Clone, PartialEq)]
pub struct PossibleFlags {
    lowest: FlagCounts,
    pub highest: FlagCounts,
}

impl PossibleFlags {
    pub fn exactly(flags: &FlagCounts) -> Self {
        Self { lowest: flags.clone(), highest: flags.clone() }
    }

    pub fn may_hold(&self, test: &FlagTest) -> bool {
        test.0.iter().all(|(clause, passes)| self.may_be(clause, *passes))
    }

    pub fn may_fail(&self, test: &FlagTest) -> bool {
        test.0.iter().any(|(clause, passes)| self.may_be(clause, !passes))
    }

    /// Allows for `change` being made any number of times.
    pub fn allow(&mut self, flag: FlagId, change: Change) {
        let (lowest, highest) = match change {
            Change::Set => (Count::MAX, 1),
            Change::Clear => (0, 0),
            Change::Toggle => (0, 1),
            Change::Add { most, wraps: true, .. } => (0, most),
            Change::Add { amount: 1.., most, .. } => (most, most),
            Change::Add { amount: 0, most, .. } => (most, 0),
            Change::Add { .. } => (0, 0),
        };
        self.lowest[flag] = self.lowest[flag].min(narrowed(lowest));
        self.highest[flag] = self.highest[flag].max(narrowed(highest));
    }

    pub fn include(&mut self, other: &Self) {
        self.lowest.lower_to(&other.lowest);
        self.highest.raise_to(&other.highest);
    }

    fn may_be(&self, clause: &Clause, passed: bool) -> bool {
        let extreme = if passed { &self.highest } else { &self.lowest };
        match clause {
            Clause::AtLeast(flag, least) => (Count::from(extreme[*flag]) >= *least) == passed,
            Clause::SumAtLeast(parts, least) => (extreme.sum(parts) >= *least) == passed,
            Clause::Holds(inner) if passed => self.may_hold(inner),
            Clause::Holds(inner) => self.may_fail(inner),
        }
    }
}
