//! What starts a list of actions: entering a cell, using a thing, or trying a locked door.

use std::collections::HashSet;
use std::sync::Arc;

use glam::IVec2;

use super::flags::Condition;
use super::script::Actions;

#[derive(Clone, Debug)]
pub struct Trigger {
    pub cells: Arc<HashSet<IVec2>>,
    pub actions: Actions,
}

/// What using a thing does.
#[derive(Clone, Debug, Default)]
pub struct Interaction {
    pub actions: Actions,
    /// Who speaks its lines.
    pub name: Option<Arc<str>>,
    pub prompt: Option<Arc<str>>,
}

impl Interaction {
    pub fn prompt(&self) -> &str {
        self.prompt.as_deref().unwrap_or(if self.name.is_some() { "talk" } else { "use" })
    }
}

/// A door opens only while `condition` holds.
#[derive(Clone, Debug, Default)]
pub struct Lock {
    pub condition: Condition,
    /// What happens when the player tries the door while it is locked.
    pub refusal: Actions,
    /// Whether it has no `on_locked`, and so rattles and is labelled "locked" instead.
    pub rattles: bool,
}
