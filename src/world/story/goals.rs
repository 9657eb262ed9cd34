//! What makes a level part of a game: its goals, items and counters, and what sets its actions off.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::Vec2;

use super::condition::Condition;
use super::counter::{Counter, Readout, fill_in};
use super::flags::{Flag, Flags};
use super::interaction::{Timer, Trigger};
use super::power::Power;
use crate::canvas::TextureId;

#[derive(Debug, Default)]
pub struct Story {
    pub goals: Vec<Goal>,
    pub items: Vec<Item>,
    pub counters: Vec<Counter>,
    pub readouts: Vec<Readout>,
    pub triggers: Vec<Trigger>,
    pub timers: Vec<Timer>,
    pub power: Option<Power>,
    /// Where a link can arrive.
    pub spots: BTreeMap<String, Vec2>,
    /// The names on the player's map.
    pub labels: Vec<(Arc<str>, Vec2)>,
    /// What is set when a game begins here.
    pub start_flags: Flags,
    /// Every flag that the level mentions, in order.
    pub flags: Vec<Flag>,
}

impl Story {
    pub fn goal(&self, flags: &Flags) -> Option<&Goal> {
        self.goals.iter().find(|goal| flags.allow(&goal.condition))
    }

    /// The sprite and the text of each item that is carried, and then of each counter that shows.
    pub fn foot_of_screen(
        &self,
        flags: &Flags,
    ) -> impl Iterator<Item = (Option<TextureId>, Option<Arc<str>>)> {
        let items = self.items.iter().filter(|item| flags.has(&item.flag)).map(|item| (item.sprite, None));
        let readouts = self.readouts.iter().filter(|readout| flags.allow(&readout.condition));
        items.chain(readouts.map(|readout| (readout.sprite, Some(self.fill_in(&readout.text, flags)))))
    }

    /// `text`, with the count of each counter that it names.
    pub fn fill_in(&self, text: &Arc<str>, flags: &Flags) -> Arc<str> {
        fill_in(text, &self.counters, flags)
    }
}

/// What to do, or a hint of how to do it.
#[derive(Debug)]
pub struct Goal {
    pub text: Arc<str>,
    pub place: Option<Vec2>,
    /// The height of `place`, where several storeys share it.
    pub z: Option<f32>,
    pub condition: Condition,
    pub hints: Vec<Goal>,
}

impl Goal {
    /// The index of the first hint that applies after the one that was `given`.
    pub fn next_hint(&self, given: Option<usize>, flags: &Flags) -> Option<usize> {
        (given.map_or(0, |index| index + 1)..self.hints.len())
            .find(|&index| flags.allow(&self.hints[index].condition))
    }
}

/// The player carries an item while its flag is set.
#[derive(Clone, Debug)]
pub struct Item {
    pub flag: Flag,
    pub name: Arc<str>,
    pub sprite: Option<TextureId>,
}
