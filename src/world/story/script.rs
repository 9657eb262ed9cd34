//! A list of actions, and how far a run of it has got. There are no loops, so every run ends.

use std::sync::Arc;

use super::flags::{Condition, Flag, Flags};
use super::origin::Origin;
use crate::world::math::Angle;
use crate::world::sound::Sound;

pub type Actions = Arc<[Action]>;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Set(Flag),
    Clear(Flag),
    Toggle(Flag),
    /// For so many ticks.
    Wait(u32),
    /// If the condition holds, these actions replace the rest of the list.
    If(Condition, Actions),
    Perform(Effect),
}

/// An action that the player sees or hears, which `game` carries out.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Says that the item of this name has been given.
    Receive(Arc<str>),
    Say(Arc<str>),
    Play(Arc<Sound>),
    Go(Link),
    Finish(Arc<str>),
}

/// A way to another file, and where to arrive in it.
#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub to: Origin,
    pub spot: Option<String>,
    pub angle: Option<Angle>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Script {
    actions: Actions,
    next: usize,
    waiting_ticks: u32,
}

impl Script {
    pub fn new(actions: Actions) -> Self {
        Self { actions, next: 0, waiting_ticks: 0 }
    }

    pub fn is_done(&self) -> bool {
        self.next == self.actions.len() && self.waiting_ticks == 0
    }

    pub fn is_waiting(&self) -> bool {
        self.waiting_ticks > 0
    }

    /// The actions that are left, beginning with the rest of the current wait.
    pub fn remaining(&self) -> Vec<Action> {
        let wait = self.is_waiting().then_some(Action::Wait(self.waiting_ticks));
        wait.into_iter().chain(self.actions[self.next..].iter().cloned()).collect()
    }

    pub fn count_tick(&mut self) {
        self.waiting_ticks = self.waiting_ticks.saturating_sub(1);
    }

    /// Runs on to the next effect. Gives `None` at a wait, or at the end.
    pub fn run(&mut self, flags: &mut Flags) -> Option<Effect> {
        while self.waiting_ticks == 0 {
            let action = self.actions.get(self.next)?.clone();
            self.next += 1;
            match action {
                Action::Set(flag) => flags.set(&flag, true),
                Action::Clear(flag) => flags.set(&flag, false),
                Action::Toggle(flag) => flags.set(&flag, !flags.has(&flag)),
                Action::Wait(ticks) => self.waiting_ticks = ticks,
                Action::If(condition, then) if flags.allow(&condition) => *self = Self::new(then),
                Action::If(..) => {}
                Action::Perform(effect) => return Some(effect),
            }
        }
        None
    }
}
