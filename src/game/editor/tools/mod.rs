//! The editor's tools. Each tab has a system that lays out its buttons, shows its view and asks for edits.

mod brush_sheet;
mod cells;
mod delete;
mod light;
mod pixels;
mod sculpting;
mod selection;
mod things;
mod voxels;

use bevy::prelude::*;

pub use self::selection::{Tab, Tabs};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        selection::plugin,
        cells::plugin,
        things::plugin,
        light::plugin,
        voxels::plugin,
        pixels::plugin,
        delete::plugin,
    ));
}
