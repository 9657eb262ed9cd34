//! The author's tools: their keys, the overlay of facts, and the plan from above.

mod inspector;
mod keys;
mod overlay;
mod plan;

pub use self::inspector::Inspector;
pub use self::keys::workbench_is_available;
use bevy::prelude::*;

pub(super) fn window_plugin(app: &mut App) {
    app.add_plugins((keys::plugin, overlay::plugin, plan::plugin));
}
