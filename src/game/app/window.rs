//! The game in a window.

use std::path::PathBuf;

use bevy::prelude::*;

use super::drivers::add_default_plugins;
use super::plugins::{game_plugin, window_plugin};
use crate::formats::load::ContentSource;
use crate::game::input::Recording;
use crate::game::scene::{Content, StartOptions, Watcher};
use crate::world::story::Origin;

/// What the window opens on.
pub enum Opening {
    /// That of the built-in game.
    Title,
    /// A path or the name of a built-in, and perhaps a file to record the input in.
    File { file: PathBuf, start: StartOptions, record: Option<PathBuf> },
}

pub fn run_in_window(opening: Opening, content: ContentSource) -> anyhow::Result<()> {
    let mut app = App::new();
    add_default_plugins(&mut app)?;
    app.insert_resource(Content(content)).add_plugins((game_plugin, window_plugin));
    match opening {
        Opening::Title => app.insert_resource(Watcher::title(None)),
        Opening::File { file, start, record: None } => {
            app.insert_resource(Watcher::new(Origin::Disk(file), start))
        }
        Opening::File { file, start, record: Some(path) } => app
            .insert_resource(Watcher::for_recording(Origin::Disk(file), start))
            .insert_resource(Recording::new(path)),
    };
    app.run();
    Ok(())
}
