//! The game in a window.

use std::path::PathBuf;

use bevy::prelude::*;

use super::drivers::add_default_plugins;
use super::plugins::{game_plugin, window_plugin};
use crate::formats::load::ContentSource;
use crate::game::input::Recording;
use crate::game::scene::{Content, Intro, StartOptions, Watcher};
use crate::game::schedule::Menu;
use crate::game::ui::title_backdrop;

/// What the window opens on.
pub enum Opening {
    Title,
    /// A path or the name of a built-in, and perhaps a file to record the input in.
    File {
        file: PathBuf,
        start: StartOptions,
        record: Option<PathBuf>,
    },
}

pub fn run_in_window(opening: Opening, content: ContentSource) -> anyhow::Result<()> {
    let mut app = App::new();
    add_default_plugins(&mut app)?;
    app.insert_resource(Content(content)).add_plugins((game_plugin, window_plugin));
    match opening {
        Opening::Title => app.insert_resource(title_backdrop()).insert_resource(NextState(Some(Menu::Title))),
        Opening::File { file, start, record: None } => {
            app.insert_resource(Watcher::new(file, start, Intro::Play))
        }
        // `replay` skips the intro, so the recording must too.
        Opening::File { file, start, record: Some(path) } => {
            app.insert_resource(Watcher::new(file, start, Intro::Skip)).insert_resource(Recording::new(path))
        }
    };
    app.run();
    Ok(())
}
