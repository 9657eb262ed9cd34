//! The input of the current tick, which is all that reaches the simulation. `gather` or a replay sets it.

use std::collections::BTreeMap;

use bevy::prelude::*;

use crate::world::player::{Button, Input};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<TickInput>().init_resource::<PendingLook>().init_resource::<ButtonNames>();
}

#[derive(Resource, Default, Deref)]
pub struct TickInput {
    #[deref]
    now: Input,
    before: Input,
}

impl TickInput {
    pub fn advance(&mut self, input: Input) {
        self.before = std::mem::replace(&mut self.now, input);
    }

    /// Whether `button` went down on this tick.
    pub fn pressed(&self, button: Button) -> bool {
        self.now.held.contains(button) && !self.before.held.contains(button)
    }

    /// -1 or 1 on the tick that the player begins to push forwards or back, to move up or down a list.
    pub fn list_step(&self) -> i32 {
        let [before, now] = [self.before, self.now].map(|input| -input.walking().y.round() as i32);
        if now == before { 0 } else { now }
    }

    /// The seed that was typed on this tick.
    pub fn typed_seed(&self) -> Option<u64> {
        self.now.seed.filter(|_| self.now.seed != self.before.seed)
    }
}

/// A run condition: `button` went down on this tick.
pub fn pressed(button: Button) -> impl Fn(Res<TickInput>) -> bool + Clone {
    move |input| input.pressed(button)
}

/// Degrees of mouse-look that no tick has applied yet. The camera adds them, so that looking has no lag.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct PendingLook(Vec2);

/// The name of the key or gamepad button that is bound to each [`Button`], for prompts.
#[derive(Resource)]
pub struct ButtonNames(pub BTreeMap<Button, String>);

impl Default for ButtonNames {
    fn default() -> Self {
        Self(BTreeMap::from([(Button::Use, "E".into()), (Button::Hint, "H".into())]))
    }
}

impl ButtonNames {
    pub fn of(&self, button: Button) -> &str {
        self.0.get(&button).map_or("?", String::as_str)
    }
}
