//! The player's options and key bindings, and the file that keeps them.

mod bindings;
mod controls;
mod default_bindings;
mod file;
mod options;
mod player_file;

use bevy::prelude::*;

pub use self::bindings::Scheme;
pub use self::controls::{Binding, Control, Device, us_key_name};
pub use self::default_bindings::{
    ALT, DefaultBinding, EDITOR, ENTER, FLAGS, FLY, FULL_BRIGHT, GIF, MENU, MENU_BACK, MENU_CHOOSE,
    MENU_DOWN, MENU_LEFT, MENU_RIGHT, MENU_UP, OVERLAY, PLAN, RESTART, SCREENSHOT, SHIFT,
};
pub use self::options::{ButtonMode, Settings, Slider};
pub use self::player_file::PlayerFile;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(options::plugin);
}

pub(super) fn window_plugin(app: &mut App) {
    app.add_plugins(file::plugin);
}
