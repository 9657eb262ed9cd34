//! Conditions on the flags.

use std::sync::Arc;

use super::flags::{Count, Flag, Flags};

/// Holds while all of `when` pass, and none of `unless`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Condition {
    pub when: Vec<Test>,
    pub unless: Vec<Test>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Test {
    IsSet(Flag),
    /// The counts of these flags add up to this much, or more.
    AtLeast(Arc<[Flag]>, Count),
    Holds(Condition),
}

impl Condition {
    pub fn always_holds(&self) -> bool {
        self.when.is_empty() && self.unless.is_empty()
    }

    /// Every flag that it looks at.
    pub fn flags(&self) -> Vec<Flag> {
        self.when.iter().chain(&self.unless).flat_map(Test::flags).collect()
    }

    pub fn and(&self, other: &Self) -> Self {
        Self { when: [&*self.when, &other.when].concat(), unless: [&*self.unless, &other.unless].concat() }
    }

    pub fn opposite(&self) -> Self {
        Self { when: Vec::new(), unless: vec![Test::Holds(self.clone())] }
    }
}

impl Test {
    pub fn any(tests: Vec<Self>) -> Self {
        Self::Holds(Condition { when: Vec::new(), unless: tests }.opposite())
    }

    /// Whether the sum of `flags` is from `least` to `most`.
    pub fn between(flags: &Arc<[Flag]>, least: Count, most: Option<Count>) -> Self {
        let unless = most.map(|most| Self::AtLeast(flags.clone(), most + 1)).into_iter().collect();
        Self::Holds(Condition { when: vec![Self::AtLeast(flags.clone(), least)], unless })
    }

    pub fn flags(&self) -> Vec<Flag> {
        match self {
            Self::IsSet(flag) => vec![flag.clone()],
            Self::AtLeast(flags, _) => flags.to_vec(),
            Self::Holds(condition) => condition.flags(),
        }
    }

    /// The flag, if that is all that the test is.
    pub fn as_flag(&self) -> Option<&Flag> {
        if let Self::IsSet(flag) = self { Some(flag) } else { None }
    }
}

impl Flags {
    pub fn allow(&self, condition: &Condition) -> bool {
        condition.when.iter().all(|test| self.pass(test))
            && !condition.unless.iter().any(|test| self.pass(test))
    }

    fn pass(&self, test: &Test) -> bool {
        match test {
            Test::IsSet(flag) => self.has(flag),
            Test::AtLeast(flags, least) => self.sum(flags) >= *least,
            Test::Holds(condition) => self.allow(condition),
        }
    }
}
