//! The values that each flag may have, at some time or other.

use super::flags::{BitRange, BitTest, FlagBits, FlagTest, count_bits};
use crate::world::story::{Change, Count};

#[derive(Clone, PartialEq)]
pub struct PossibleFlags {
    pub set: FlagBits,
    pub clear: FlagBits,
}

impl PossibleFlags {
    pub fn exactly(flags: &FlagBits) -> Self {
        let mut clear = flags.clone();
        clear.toggle_range(..);
        Self { set: flags.clone(), clear }
    }

    pub fn may_hold(&self, test: &FlagTest) -> bool {
        test.when.iter().all(|part| self.may_be(part, true))
            && test.unless.iter().all(|part| self.may_be(part, false))
    }

    pub fn may_fail(&self, test: &FlagTest) -> bool {
        test.when.iter().any(|part| self.may_be(part, false))
            || test.unless.iter().any(|part| self.may_be(part, true))
    }

    /// Allows for `change` being made any number of times.
    pub fn allow(&mut self, bits: &BitRange, change: Change) {
        let (raised, may_lower) = match change {
            Change::Set => (1, false),
            Change::Clear => (0, true),
            Change::Toggle => (1, true),
            Change::Add { amount, wraps, .. } => {
                (if amount > 0 || wraps { bits.len() } else { 0 }, amount < 0 || wraps)
            }
        };
        self.set.insert_range(bits.start..bits.start + raised);
        if may_lower {
            self.clear.insert_range(bits.clone());
        }
    }

    fn may_be(&self, test: &BitTest, passed: bool) -> bool {
        match (test, passed) {
            (BitTest::IsSet(bit), true) => self.set[*bit],
            (BitTest::IsSet(bit), false) => self.clear[*bit],
            (BitTest::AtLeast(parts, least), true) => count_bits(&self.set, parts) >= *least,
            (BitTest::AtLeast(parts, least), false) => {
                let highest: Count = parts.iter().map(|bits| bits.len() as Count).sum();
                highest - count_bits(&self.clear, parts) < *least
            }
            (BitTest::Holds(inner), true) => self.may_hold(inner),
            (BitTest::Holds(inner), false) => self.may_fail(inner),
        }
    }

    pub fn include(&mut self, other: &Self) {
        self.set.union_with(&other.set);
        self.clear.union_with(&other.clear);
    }
}
