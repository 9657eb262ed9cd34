//! The one input value of the current tick. `window::input` and replays are what set it.

use bevy::prelude::*;

use crate::world::{Button, Input};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Controls>().init_resource::<UnspentLook>();
}

#[derive(Resource, Default, Deref)]
pub(super) struct Controls {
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
pub(super) fn pressed(button: Button) -> impl Fn(Res<Controls>) -> bool + Clone {
    move |controls| controls.pressed(button)
}

/// Degrees of mouse-look that no tick has taken yet. The camera shows them at once.
#[derive(Resource, Default, Deref, DerefMut)]
pub(super) struct UnspentLook(Vec2);
