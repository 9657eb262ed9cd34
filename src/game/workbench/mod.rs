//! The author's tools: their keys, the overlay of facts, the plan from above, and `check`'s warnings.

mod inspector;
mod keys;
mod overlay;
mod plan;
mod story_check;

use bevy::prelude::*;

pub use self::inspector::Inspector;
pub use self::keys::{Workbench, workbench_is_available};

pub(super) fn window_plugin(app: &mut App) {
    app.add_plugins((keys::plugin, overlay::plugin, plan::plugin, story_check::plugin));
}
