//! How far a run of a list of actions has got. There are no loops, so every run ends.

use super::action::{Action, Actions, Effect};
use super::condition::Condition;
use super::flags::Flags;

#[derive(Clone, Debug, PartialEq)]
pub struct Script {
    /// The lists that have actions left, outermost first, each with the index of its next one.
    lists: Vec<(Actions, usize)>,
    waiting_ticks: u32,
}

impl Script {
    pub fn new(actions: Actions) -> Self {
        let mut script = Self { lists: Vec::new(), waiting_ticks: 0 };
        script.insert(actions);
        script
    }

    pub fn is_done(&self) -> bool {
        self.lists.is_empty() && self.waiting_ticks == 0
    }

    pub fn is_waiting(&self) -> bool {
        self.waiting_ticks > 0
    }

    /// The actions that are left as one list, beginning with the rest of the current wait.
    pub fn remaining(&self) -> Vec<Action> {
        let mut lists = self.lists.iter().rev().map(|(actions, next)| &actions[*next..]);
        let outermost = lists.next_back().unwrap_or_default();
        // An inner list stays a list of its own, so that an `If` in it still ends that list alone.
        let inner = lists.map(|rest| Action::If {
            condition: Condition::default(),
            then: rest.into(),
            carries_on: true,
        });
        let wait = self.is_waiting().then_some(Action::Wait(self.waiting_ticks));
        wait.into_iter().chain(inner).chain(outermost.iter().cloned()).collect()
    }

    pub fn count_tick(&mut self) {
        self.waiting_ticks = self.waiting_ticks.saturating_sub(1);
    }

    /// Has `actions` run before the rest, as an answer's do.
    pub fn insert(&mut self, actions: Actions) {
        if !actions.is_empty() {
            self.lists.push((actions, 0));
        }
    }

    /// Runs on to the next effect. Gives `None` at a wait, or at the end.
    pub fn run(&mut self, flags: &mut Flags) -> Option<Effect> {
        while self.waiting_ticks == 0 {
            let (list, next) = self.lists.pop()?;
            let action = list[next].clone();
            let ends_list =
                matches!(&action, Action::If { condition, carries_on: false, .. } if flags.allow(condition));
            if next + 1 < list.len() && !ends_list {
                self.lists.push((list, next + 1));
            }
            match action {
                Action::Change(flag, change) => flags.change(&flag, change),
                Action::Wait(ticks) => self.waiting_ticks = ticks,
                Action::If { condition, then, .. } if flags.allow(&condition) => self.insert(then),
                Action::If { .. } => {}
                Action::Perform(effect) => return Some(effect),
            }
        }
        None
    }
}
