//! The game in a window.

use std::path::PathBuf;

use bevy::prelude::*;

use super::drivers::add_default_plugins;
use super::plugins::{game_plugin, window_plugin};
use crate::formats::load::ContentSource;
use crate::game::input::Recording;
use crate::game::scene::{Content, ContinueAtOnce, Published, StartOptions, Watcher};
use crate::world::story::Origin;

/// What the window opens on. The default is the built-in game's title screen.
#[derive(Default)]
pub struct Opening {
    /// A path, or the name of a built-in.
    pub file: Option<PathBuf>,
    pub start: StartOptions,
    /// A file to record the input in.
    pub record: Option<PathBuf>,
    pub continues: bool,
}

pub fn run_in_window(opening: Opening, content: ContentSource) -> anyhow::Result<()> {
    let mut app = App::new();
    add_default_plugins(&mut app)?;
    let Opening { file, start, record, continues } = opening;
    let file = file.map(Origin::Disk);
    if file.as_ref().is_some_and(|file| content.is_zipped(file)) {
        app.insert_resource(Published);
    }
    if continues {
        app.insert_resource(ContinueAtOnce);
    }
    app.insert_resource(Content(content)).add_plugins((game_plugin, window_plugin));
    match (file, record) {
        (None, _) => app.insert_resource(Watcher::title(None)),
        (Some(file), None) => app.insert_resource(Watcher::new(file, start)),
        (Some(file), Some(path)) => {
            app.insert_resource(Watcher::for_recording(file, start)).insert_resource(Recording::new(path))
        }
    };
    app.run();
    Ok(())
}
