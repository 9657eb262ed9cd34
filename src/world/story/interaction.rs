//! What starts a list of actions: entering a cell, a timer, using or touching a thing, or trying a locked door.

use std::collections::HashSet;
use std::ops::Range;
use std::sync::Arc;

use glam::{IVec2, Vec3};

use super::action::Actions;
use super::condition::Condition;
use crate::world::math::cell_of;

#[derive(Clone, Debug)]
pub struct Trigger {
    pub cells: Arc<HashSet<IVec2>>,
    /// The heights of the feet that count as being on its storey.
    pub heights: Range<f32>,
    pub actions: Actions,
}

impl Trigger {
    pub fn contains(&self, feet: Vec3) -> bool {
        self.heights.contains(&feet.z) && self.cells.contains(&cell_of(feet.truncate()))
    }
}

/// Runs its actions once its condition has held for a time, while the player is in its level.
#[derive(Clone, Debug)]
pub struct Timer {
    pub condition: Condition,
    pub delay_ticks: u32,
    /// It repeats this often, for as long as the condition holds. Never 0.
    pub period_ticks: Option<u32>,
    pub actions: Actions,
}

impl Timer {
    /// Whether it goes off when its condition has held for `ticks` before this one.
    pub fn is_due(&self, ticks: u32) -> bool {
        ticks
            .checked_sub(self.delay_ticks)
            .is_some_and(|since| since.is_multiple_of(self.period_ticks.unwrap_or(0)))
    }
}

/// What using a thing does, and touching it.
#[derive(Clone, Debug, Default)]
pub struct Interaction {
    pub actions: Actions,
    pub on_touch: Actions,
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
