//! An immediate-mode interface for a 128x128 screen: one call draws a control and says whether it was used.

mod board;
mod controls;
mod icons;
mod panels;
mod shortcut;
mod ui;

use bevy::prelude::*;

pub use self::board::Board;
pub use self::controls::{Gesture, Gestures, MIDDLE, Stroke};
pub use self::icons::Icon;
pub use self::panels::{SLIDER_PIXELS, TOGGLE_PIXELS};
pub use self::shortcut::Shortcut;
pub use self::ui::{Area, Layout, STATUS, TABS, TOOLBAR, Ui, VIEW, colours};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Layout>().add_plugins(controls::plugin);
}
