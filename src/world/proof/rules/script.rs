//! Lists of actions, reduced to those that change a tracked flag, travel or finish the game.

use std::collections::BTreeSet;

use super::flags::{FlagTest, TrackedFlags};
use crate::world::story::{Action, Effect, Flag, Link};

/// An index into the game's entry points: the start, and each place that a `Go` arrives at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct EntryId(pub u32);

impl EntryId {
    pub const START: Self = Self(0);
}

#[derive(Debug)]
pub enum Op {
    Assign(usize, bool),
    Toggle(usize),
    /// For so many ticks.
    Wait(u32),
    /// If the test holds, these run in place of the rest.
    If(FlagTest, Vec<Op>),
    Go(EntryId),
    Finish,
}

/// `entry_of` gives `None` for a link to a model, from which the player comes back to the same place.
pub fn compile(
    actions: &[Action],
    flags: &TrackedFlags,
    entry_of: &mut impl FnMut(&Link) -> Option<EntryId>,
) -> Vec<Op> {
    // Going backwards shows whether anything that matters follows a `Wait` or an `If`.
    let mut ops = Vec::new();
    for action in actions.iter().rev() {
        let op = match action {
            Action::Set(flag) => flags.index(flag).map(|flag| Op::Assign(flag, true)),
            Action::Clear(flag) => flags.index(flag).map(|flag| Op::Assign(flag, false)),
            Action::Toggle(flag) => flags.index(flag).map(Op::Toggle),
            Action::Wait(ticks) => (!ops.is_empty()).then_some(Op::Wait(*ticks)),
            Action::If(condition, then) => {
                let then = compile(then, flags, entry_of);
                (!then.is_empty() || !ops.is_empty()).then(|| Op::If(flags.test(condition), then))
            }
            Action::Perform(Effect::Go(link)) => entry_of(link).map(Op::Go),
            Action::Perform(Effect::Finish(_)) => Some(Op::Finish),
            Action::Perform(_) => None,
        };
        ops.extend(op);
    }
    ops.reverse();
    ops
}

/// Whether `actions` can change one of `tracked`, travel or finish the game. The flags of each `If`
/// that decides whether they do are added to `tracked`.
pub fn matters(actions: &[Action], tracked: &mut BTreeSet<Flag>) -> bool {
    actions.iter().rev().fold(false, |rest_matters, action| match action {
        Action::Set(flag) | Action::Clear(flag) | Action::Toggle(flag) => {
            rest_matters || tracked.contains(flag)
        }
        Action::Perform(Effect::Go(_) | Effect::Finish(_)) => true,
        Action::If(condition, then) if matters(then, tracked) | rest_matters => {
            tracked.extend(condition.flags().cloned());
            true
        }
        _ => rest_matters,
    })
}

/// Adds each flag that `ops` can clear to `cleared`.
pub fn list_cleared(ops: &[Op], cleared: &mut BTreeSet<usize>) {
    for op in ops {
        match op {
            Op::Assign(flag, false) | Op::Toggle(flag) => _ = cleared.insert(*flag),
            Op::If(_, then) => list_cleared(then, cleared),
            _ => {}
        }
    }
}
