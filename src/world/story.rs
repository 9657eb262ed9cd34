//! What makes a level part of a game: its goals, its items, and the cells that set something off.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use glam::{IVec2, Vec2};

use super::{Actions, Condition, Flag, Flags, Power, TextureId};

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

/// It is carried while its flag is set.
#[derive(Clone, Debug)]
pub struct Item {
    pub flag: Flag,
    pub name: Arc<str>,
    pub sprite: Option<TextureId>,
}

#[derive(Clone, Debug)]
pub struct Trigger {
    pub cells: Arc<HashSet<IVec2>>,
    pub actions: Actions,
}

/// What using a thing does.
#[derive(Clone, Debug, Default)]
pub struct Usage {
    pub actions: Actions,
    /// Who speaks its lines.
    pub name: Option<Arc<str>>,
    pub prompt: Option<Arc<str>>,
}

impl Usage {
    /// This, with the parts of `base` that it leaves out.
    pub fn over(self, base: &Self) -> Self {
        Self {
            actions: if self.actions.is_empty() { base.actions.clone() } else { self.actions },
            name: self.name.or_else(|| base.name.clone()),
            prompt: self.prompt.or_else(|| base.prompt.clone()),
        }
    }

    pub fn prompt(&self) -> &str {
        self.prompt.as_deref().unwrap_or(if self.name.is_some() { "talk" } else { "use" })
    }
}

/// A door opens only while `condition` holds.
#[derive(Clone, Debug, Default)]
pub struct Lock {
    pub condition: Condition,
    /// What trying it does meanwhile.
    pub refusal: Actions,
}
