//! The Bevy app. There is one game: [`window`] and [`Headless`] each add only its input and output.

mod assets;
mod comfort;
mod controls;
mod headless;
mod journey;
mod schedule;
mod screen;
mod speakers;
mod streets;
mod television;
mod turntable;
pub mod window;

pub use self::assets::{Scene, ViewRequest};
pub use self::headless::Headless;
pub use self::journey::{SceneFile, StartOptions};
pub use self::window::{Opening, Settings};
use bevy::prelude::*;

fn plugin(app: &mut App) {
    app.add_plugins((
        schedule::plugin,
        assets::plugin,
        controls::plugin,
        comfort::plugin,
        screen::plugin,
        speakers::plugin,
        journey::plugin,
        television::plugin,
        streets::plugin,
        turntable::plugin,
    ));
}

pub fn despawn_all<Marker: Component>(world: &mut World) {
    for entity in world.query_filtered::<Entity, With<Marker>>().iter(world).collect::<Vec<_>>() {
        world.despawn(entity);
    }
}
