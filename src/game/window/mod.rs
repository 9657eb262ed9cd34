//! The game in a window: the display, devices, sound, watched files, menus and what is kept for the player.

mod audio;
mod autosave;
mod banner;
mod bindings;
mod capture;
mod display;
mod focus;
mod hints;
mod input;
mod menu;
mod pace;
mod recording;
mod reload;
mod settings;
mod storage;
mod toast;
mod workbench;

use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;

use anyhow::anyhow;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;

use self::menu::Menu;
use self::recording::Recording;
use self::reload::Watch;
pub use self::settings::Settings;
use crate::formats::load::ContentSource;
use crate::game::assets::{ContentFolder, Intro};
use crate::game::journey::StartOptions;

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

pub fn run(opening: Opening, content: ContentSource) -> anyhow::Result<()> {
    let mut app = App::new();
    connect_to_devices(&mut app)?;
    app.insert_resource(ContentFolder(content))
        .add_plugins((
            super::plugin,
            display::plugin,
            audio::plugin,
            focus::plugin,
            input::plugin,
            pace::plugin,
            reload::plugin,
        ))
        .add_plugins((toast::plugin, banner::plugin, hints::plugin, menu::plugin))
        .add_plugins((
            settings::plugin,
            autosave::plugin,
            capture::plugin,
            recording::plugin,
            workbench::plugin,
        ));
    match opening {
        Opening::Title => app.insert_resource(menu::backdrop()).insert_resource(NextState(Some(Menu::Title))),
        Opening::File { file, start, record: None } => {
            app.insert_resource(Watch::new(file, start, Intro::Play))
        }
        // `replay` skips the intro, so the recording must too.
        Opening::File { file, start, record: Some(path) } => {
            app.insert_resource(Watch::new(file, start, Intro::Skip)).insert_resource(Recording::new(path))
        }
    };
    app.run();
    Ok(())
}

/// winit and wgpu panic when there is no display or driver, so this is the one panic that is caught.
fn connect_to_devices(app: &mut App) -> anyhow::Result<()> {
    // The terminal is for the author's own errors, and drivers fill it as they look for devices.
    let _quiet = gag::Gag::stderr();
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(display::window()), ..default() })
        .set(ImagePlugin::default_nearest())
        .set(LogPlugin { level: Level::ERROR, filter: "wgpu_hal=off".into(), ..default() });
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| _ = app.add_plugins(plugins)));
    panic::set_hook(usual_hook);
    outcome.map_err(|panic| {
        let cause = panic.downcast_ref::<String>().map_or("", String::as_str);
        let missing = match cause {
            _ if cause.contains("event loop") => "there is no display (is DISPLAY set, and its server running?)",
            // wgpu gives no words when it finds neither Vulkan nor OpenGL.
            _ if cause.is_empty() || cause.contains("GPU") || cause.contains("surface") => "there is no graphics driver (a software one is in mesa-vulkan-drivers)",
            _ => cause,
        };
        anyhow!("cannot open a window: {missing}\n`render`, `replay`, `check`, `convert` and `bench` work without one")
    })
}
