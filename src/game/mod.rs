//! The Bevy app. Imports point down this list, never up:
//!
//! - `app` assembles the plugins, with a window or headless;
//! - `ui` has the HUD and the menus, `editor` edits by pointing, and `workbench` has the author's other tools;
//! - `story` runs a level's actions, goals, links and checkpoints;
//! - `turntable` and `streets` are the two modes;
//! - `scene` turns files into assets, and switches between them;
//! - `input`, `audio`, `settings`, `file_writer` and `display` face the player and the machine;
//! - `schedule` orders them all.
//!
//! A folder's `plugin` is part of every run. Its `window_plugin` is added only when there is a window.

mod app;
mod audio;
mod display;
mod editor;
mod file_writer;
mod input;
mod scene;
mod schedule;
mod settings;
mod story;
mod streets;
mod turntable;
mod ui;
mod workbench;

pub use self::app::{Headless, Opening, run_in_window};
pub use self::scene::{Scene, SceneFile, StartOptions, ViewRequest};
pub use self::settings::Settings;
