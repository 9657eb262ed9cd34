//! The one input value of the current tick. `window::input` and replays are what set it.

use std::collections::BTreeMap;

use bevy::prelude::*;

use crate::world::player::{Button, Input};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Controls>().init_resource::<UnspentLook>().init_resource::<ButtonNames>();
}

#[derive(Resource, Default, Deref)]
pub struct Controls {
    #[deref]
    now: Input,
    before: Input,
}

impl Controls {
    pub fn advance(&mut self, input: Input) {
        self.before = std::mem::replace(&mut self.now, input);
    }

    /// Whether `button` went down on this tick.
    pub fn pressed(&self, button: Button) -> bool {
        self.now.held.contains(button) && !self.before.held.contains(button)
    }
}

/// A run condition: `button` went down on this tick.
pub fn pressed(button: Button) -> impl Fn(Res<Controls>) -> bool + Clone {
    move |controls| controls.pressed(button)
}

/// Degrees of mouse-look that no tick has taken yet. The camera shows them at once.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct UnspentLook(Vec2);

/// What the player's own key or gamepad button for each is called. The window keeps it up to date.
#[derive(Resource)]
pub struct ButtonNames(pub BTreeMap<Button, String>);

impl Default for ButtonNames {
    fn default() -> Self {
        Self(BTreeMap::from([(Button::Use, "E".into())]))
    }
}

impl ButtonNames {
    pub fn of(&self, button: Button) -> &str {
        self.0.get(&button).map_or("?", String::as_str)
    }
}
