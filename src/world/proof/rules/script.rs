//! Lists of actions, reduced to those that change a tracked flag, travel or finish the game.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::flags::{FlagId, FlagTest, TrackedFlags};
use crate::world::story::{Action, Change, Effect, Flag, Link};

/// An index into the game's entry points: the start, and each place that a `Go` arrives at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct EntryId(pub u32);

impl EntryId {
    pub const START: Self = Self(0);
}

#[derive(Debug)]
pub enum Op {
    Change(FlagId, Change),
    /// For so many ticks.
    Wait(u32),
    /// The camera glides away, which holds the player still.
    Hold,
    /// If the test holds, `then` runs. The rest follows only if it `carries_on`.
    If {
        test: FlagTest,
        then: Vec<Op>,
        carries_on: bool,
    },
    /// A question's text. The player picks one of the answers whose tests hold, and the rest follows it.
    Ask(Arc<str>, Vec<(FlagTest, Vec<Op>)>),
    Go(EntryId),
    Finish,
}

/// `entry_of` gives `None` for a link to a model, from which the player comes back to the same place.
/// `is_followed` says whether anything that matters comes after the list.
pub fn compile(
    actions: &[Action],
    is_followed: bool,
    flags: &TrackedFlags,
    entry_of: &mut impl FnMut(&Link) -> Option<EntryId>,
) -> Vec<Op> {
    // Going backwards shows whether anything that matters follows a `Wait` or an `If`.
    let mut ops = Vec::new();
    for action in actions.iter().rev() {
        let is_awaited = is_followed || !ops.is_empty();
        let op = match action {
            Action::Change(flag, change) => flags.id(flag).map(|flag| Op::Change(flag, *change)),
            Action::Wait(ticks) => is_awaited.then_some(Op::Wait(*ticks)),
            &Action::If { ref condition, ref then, carries_on } => {
                let then = compile(then, if carries_on { is_awaited } else { is_followed }, flags, entry_of);
                let matters = !then.is_empty() || !ops.is_empty() && !carries_on;
                matters.then(|| Op::If { test: flags.test(condition), then, carries_on })
            }
            Action::Perform(Effect::Ask(question)) => {
                let answers = question.answers.iter();
                let answers: Vec<_> = answers
                    .map(|answer| {
                        (flags.test(&answer.condition), compile(&answer.then, is_awaited, flags, entry_of))
                    })
                    .collect();
                answers
                    .iter()
                    .any(|(_, then)| !then.is_empty())
                    .then(|| Op::Ask(question.text.clone(), answers))
            }
            Action::Perform(Effect::Glide(Some(_), _)) => is_awaited.then_some(Op::Hold),
            Action::Perform(Effect::Go(link)) => entry_of(link).map(Op::Go),
            Action::Perform(Effect::Finish(_)) => Some(Op::Finish),
            Action::Perform(_) => None,
        };
        ops.extend(op);
    }
    ops.reverse();
    ops
}

/// Whether `actions` can change one of `tracked`, travel or finish the game. The flags of each `If` and
/// answer that decides whether they do are added to `tracked`.
pub fn matters(actions: &[Action], tracked: &mut BTreeSet<Flag>) -> bool {
    actions.iter().rev().fold(false, |rest_matters, action| {
        let branches = action.branches();
        let mattering = branches.iter().filter(|(_, then)| matters(then, tracked)).count();
        let decides = mattering > 0 || rest_matters && matches!(action, Action::If { carries_on: false, .. });
        if decides {
            tracked.extend(branches.iter().flat_map(|(condition, _)| condition.flags()));
        }
        match action {
            Action::Change(flag, _) => rest_matters || tracked.contains(flag),
            Action::Perform(Effect::Go(_) | Effect::Finish(_)) => true,
            _ => rest_matters || decides,
        }
    })
}

/// Adds each flag that `ops` can clear to `cleared`.
pub fn list_cleared(ops: &[Op], cleared: &mut BTreeSet<FlagId>) {
    for op in ops {
        match op {
            Op::Change(_, Change::Set | Change::Add { amount: 0.., wraps: false, .. }) => {}
            Op::Change(flag, _) => _ = cleared.insert(*flag),
            Op::If { then, .. } => list_cleared(then, cleared),
            Op::Ask(_, answers) => answers.iter().for_each(|(_, then)| list_cleared(then, cleared)),
            _ => {}
        }
    }
}
