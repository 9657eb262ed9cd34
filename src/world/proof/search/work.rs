//! Counts the work that the searches do, so that they give up at the same point on any machine.
//!
//! One unit is about the time to test one condition. Whatever a search keeps is charged for too, so a limit on
//! work also limits memory.

use crate::world::proof::rules::FlagCounts;

#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub struct Work(u64);

impl Work {
    pub const fn millions(units: u64) -> Self {
        Self(units * 1_000_000)
    }

    /// The total once `more` has been done.
    pub fn plus(self, more: Self) -> Self {
        Self(self.0 + more.0)
    }

    /// For conditions, actions and exits that are looked at.
    pub fn add_tests(&mut self, count: usize) {
        self.0 += count as u64;
    }

    /// For a place or a node that is visited.
    pub fn add_visit(&mut self, exits: usize) {
        self.add_tests(4 + exits);
    }

    pub fn add_moment(&mut self, flags: &FlagCounts) {
        self.add_tests(16 + flags.flag_count() / 32);
    }

    pub fn add_state(&mut self, flags: &FlagCounts) {
        self.add_tests(32 + flags.flag_count());
    }
}
