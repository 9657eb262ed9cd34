//! The values that each flag may have, at some time or other.

use super::flags::{FlagBits, FlagTest};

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
        test.when.iter().all(|&flag| self.set[flag]) && test.unless.iter().all(|&flag| self.clear[flag])
    }

    pub fn may_fail(&self, test: &FlagTest) -> bool {
        test.when.iter().any(|&flag| self.clear[flag]) || test.unless.iter().any(|&flag| self.set[flag])
    }

    pub fn allow(&mut self, flag: usize, value: bool) {
        if value { &mut self.set } else { &mut self.clear }.insert(flag);
    }

    pub fn include(&mut self, other: &Self) {
        self.set.union_with(&other.set);
        self.clear.union_with(&other.clear);
    }
}
