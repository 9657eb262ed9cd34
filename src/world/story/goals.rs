//! What makes a level part of a game: its goals, its items, and the cells that set something off.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::Vec2;

use super::flags::{Condition, Flag, Flags};
use super::interaction::Trigger;
use super::power::Power;
use crate::canvas::TextureId;

#[derive(Debug, Default)]
pub struct Story {
    pub goals: Vec<Goal>,
    pub items: Vec<Item>,
    pub triggers: Vec<Trigger>,
    pub power: Option<Power>,
    /// Where a link can arrive.
    pub spots: BTreeMap<String, Vec2>,
    /// What is set when a game begins here.
    pub start_flags: Flags,
    /// Every flag that the level mentions, in order.
    pub flags: Vec<Flag>,
}

impl Story {
    pub fn goal(&self, flags: &Flags) -> Option<&Goal> {
        self.goals.iter().find(|goal| flags.allow(&goal.condition))
    }
}

#[derive(Debug)]
pub struct Goal {
    pub text: Arc<str>,
    pub place: Option<Vec2>,
    pub condition: Condition,
}

/// The player carries an item while its flag is set.
#[derive(Clone, Debug)]
pub struct Item {
    pub flag: Flag,
    pub name: Arc<str>,
    pub sprite: Option<TextureId>,
}
