//! The scene: the level, model or island that is being played.
//!
//! `watcher` loads its file and stores it in `assets`. `new_game` and `switch` change to another scene, and
//! `current_game` holds what lasts from one to the next.

mod assets;
mod clock;
mod current_game;
mod file;
mod interlude;
mod launch;
mod live_screens;
mod load_report;
mod new_game;
mod switch;
mod view_request;
mod watch_list;
mod watcher;

use bevy::prelude::*;

pub use self::assets::{
    Content, LevelAsset, ModelAsset, RecipeAsset, SceneHandle, follow_asset_events, handle_changed,
};
pub use self::clock::Clock;
pub use self::current_game::{CurrentGame, ExploredMaps, LastCheckpoint, StoryFlags, TitleGame};
pub use self::file::{Scene, SceneFile};
pub use self::interlude::{Choice, FADE_TICKS, FadeIn, Interlude, is_free};
pub use self::launch::{ContinueAtOnce, Published};
pub use self::live_screens::{LiveScreen, MiniGameInput};
pub use self::load_report::{LoadReport, LoadRequest};
pub use self::new_game::{NewGame, StartOptions};
pub use self::switch::{Intro, SceneEntry, SceneSwitch, SpawnPoint, despawn_all};
pub use self::view_request::ViewRequest;
pub use self::watcher::{SceneLoaded, Watcher};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        assets::plugin,
        clock::plugin,
        current_game::plugin,
        interlude::plugin,
        live_screens::plugin,
        load_report::plugin,
        new_game::plugin,
        switch::plugin,
    ));
}

pub(super) fn window_plugin(app: &mut App) {
    app.add_plugins((watcher::plugin, clock::interpolation_plugin));
}
