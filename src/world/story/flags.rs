//! A game's progress: a count for each name. A flag is set while its count is above 0, and only a counter's
//! goes above 1.

use std::collections::BTreeMap;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Flag(pub Arc<str>);

pub type Count = u32;

/// What an action does to a flag.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    Set,
    Clear,
    Toggle,
    /// The count stops at 0 and at `most`, or else `wraps` round from one to the other.
    Add {
        amount: i32,
        most: Count,
        wraps: bool,
    },
}

impl Change {
    pub fn applied_to(self, count: Count) -> Count {
        match self {
            Self::Set => count.max(1),
            Self::Clear => 0,
            Self::Toggle => (count == 0).into(),
            Self::Add { amount, most, wraps } => {
                let (sum, most) = (i64::from(count) + i64::from(amount), i64::from(most));
                (if wraps { sum.rem_euclid(most + 1) } else { sum.clamp(0, most) }) as Count
            }
        }
    }
}

/// The flags that are set, with their counts.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Flags(BTreeMap<Flag, Count>);

impl Flags {
    pub fn has(&self, flag: &Flag) -> bool {
        self.0.contains_key(flag)
    }

    pub fn count(&self, flag: &Flag) -> Count {
        self.0.get(flag).copied().unwrap_or(0)
    }

    pub fn sum(&self, flags: &[Flag]) -> Count {
        flags.iter().map(|flag| self.count(flag)).fold(0, Count::saturating_add)
    }

    pub fn set(&mut self, flag: &Flag, is_set: bool) {
        self.change(flag, if is_set { Change::Set } else { Change::Clear });
    }

    pub fn change(&mut self, flag: &Flag, change: Change) {
        self.extend([(flag.clone(), change.applied_to(self.count(flag)))]);
    }

    pub fn counts(&self) -> impl Iterator<Item = (&Flag, Count)> {
        self.0.iter().map(|(flag, &count)| (flag, count))
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(|flag| &*flag.0)
    }
}

impl Extend<(Flag, Count)> for Flags {
    fn extend<I: IntoIterator<Item = (Flag, Count)>>(&mut self, counts: I) {
        for (flag, count) in counts {
            _ = if count == 0 { self.0.remove(&flag) } else { self.0.insert(flag, count) };
        }
    }
}

impl<Name: Into<Arc<str>>> FromIterator<Name> for Flags {
    fn from_iter<I: IntoIterator<Item = Name>>(names: I) -> Self {
        Self(names.into_iter().map(|name| (Flag(name.into()), 1)).collect())
    }
}
