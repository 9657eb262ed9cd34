//! The editor. It keeps no model of its own: a tool asks `authoring` for an edit of the text, and the ordinary
//! reload shows the result.
//!
//! - `chrome`, `help`, `copy_offer`: the bars and pages round the tools;
//! - `tools`: one for each tab;
//! - `view`: what the pointer is on, in first person or on the plan;
//! - `sheet`: pictures to choose from;
//! - `session`: makes edits, undoes them, and says how that went;
//! - `widgets`: the pointer and keys, and buttons that are drawn and read in one call.

mod chrome;
mod copy_offer;
mod help;
mod session;
mod sheet;
mod tools;
mod view;
mod widgets;

use bevy::prelude::*;

pub(super) fn window_plugin(app: &mut App) {
    app.add_plugins((
        widgets::plugin,
        session::plugin,
        view::plugin,
        tools::plugin,
        chrome::plugin,
        help::plugin,
        copy_offer::plugin,
    ));
}
