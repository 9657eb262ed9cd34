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

use std::fmt::Display;
use std::io::Write;

use bevy::prelude::*;

pub use self::assets::{Playable, ViewRequest};
pub use self::headless::Headless;
pub use self::journey::{Opened, Start};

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

fn despawn_all<Marker: Component>(world: &mut World) {
    for entity in world.query_filtered::<Entity, With<Marker>>().iter(world).collect::<Vec<_>>() {
        world.despawn(entity);
    }
}

/// Writes a line to standard error. A closed terminal is no reason to stop the game.
pub fn tell_terminal(message: impl Display) {
    // A name from a file must not be able to work the terminal.
    let is_safe = |letter: char| letter == '\n' || !letter.is_control();
    let text: String = message
        .to_string()
        .chars()
        .map(|letter| if is_safe(letter) { letter.into() } else { letter.escape_default().to_string() })
        .collect();
    _ = writeln!(std::io::stderr(), "{text}");
}
