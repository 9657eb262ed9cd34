//! What is drawn over the scene: the HUD, fades, hints and menus. `capture` saves screenshots, GIFs and islands.

mod capture;
mod fade;
mod hints;
mod hud;
mod menu;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((hud::plugin, fade::plugin));
}

pub(super) fn window_plugin(app: &mut App) {
    app.add_plugins((hints::plugin, menu::plugin, capture::plugin));
}
