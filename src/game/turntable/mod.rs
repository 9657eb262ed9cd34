//! Turntable mode: a model or an island (the exhibit), its orbit camera, and the voxel renderer that draws it.

mod camera;
mod draw;
mod exhibit;
mod growth;
mod journal;
mod landing;
mod swoop;
mod television;
mod time_of_day;

use bevy::prelude::*;

pub use self::camera::OrbitCamera;
pub use self::exhibit::{Exhibit, Staging};
pub use self::growth::IslandSeed;
pub use self::landing::LandingChoice;
pub use self::swoop::is_swooping;
pub use self::time_of_day::TimeOfDay;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        exhibit::plugin,
        camera::plugin,
        growth::plugin,
        television::plugin,
        time_of_day::plugin,
        landing::plugin,
        swoop::plugin,
        draw::plugin,
    ));
}

pub(super) fn window_plugin(app: &mut App) {
    app.add_plugins(journal::plugin);
}
