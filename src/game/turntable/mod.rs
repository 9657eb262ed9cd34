//! Turntable mode: a model or an island (the exhibit), its orbit camera, and the voxel renderer that draws it.

mod camera;
mod draw;
mod exhibit;
mod growth;
mod landing;
mod television;

use bevy::prelude::*;

pub use self::camera::OrbitCamera;
pub use self::exhibit::Exhibit;
pub use self::growth::IslandSeed;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        exhibit::plugin,
        camera::plugin,
        growth::plugin,
        television::plugin,
        landing::plugin,
        draw::plugin,
    ));
}
