//! The level as the tools see it: in first person or on the plan, with whatever the pointer is on.

mod lens;
mod level_view;
mod picking;
mod plan;

use bevy::prelude::*;

pub use self::lens::Lens;
pub use self::level_view::{LevelView, Pointed, ViewState};
pub use self::picking::{Picked, Precision};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(level_view::plugin);
}
