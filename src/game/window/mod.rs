//! The game in a window: the display, devices, watched files and menus.

mod banner;
mod bindings;
mod display;
mod focus;
mod hints;
mod input;
mod menu;
mod menu_page;
mod reload;
mod saving;

use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;

use anyhow::anyhow;
use bevy::audio::AudioPlugin;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;

use self::menu::Menu;
use self::reload::Watch;
use super::assets::{ContentFolder, ViewRequest};
use crate::formats::Content;

/// What the window opens on.
pub enum Opening {
    Menu,
    /// A path, or the name of a built-in.
    File(PathBuf, ViewRequest),
}

pub fn run(opening: Opening, content: Content) -> anyhow::Result<()> {
    let mut app = App::new();
    connect_to_display(&mut app)?;
    app.add_plugins((
        super::plugin,
        display::plugin,
        focus::plugin,
        input::plugin,
        reload::plugin,
        menu::plugin,
        hints::plugin,
        saving::plugin,
        banner::plugin,
    ))
    .insert_resource(ContentFolder(content));
    match opening {
        Opening::Menu => app.insert_resource(menu::backdrop()).insert_resource(NextState(Some(Menu::Title))),
        Opening::File(file, view) => app.insert_resource(Watch::new(file, view)),
    };
    app.run();
    Ok(())
}

/// winit and wgpu panic when there is no display or driver, so this is the one panic that is caught.
fn connect_to_display(app: &mut App) -> anyhow::Result<()> {
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(display::window()), ..default() })
        .set(ImagePlugin::default_nearest())
        // The terminal is for the author's own errors.
        .set(LogPlugin { level: Level::ERROR, filter: "wgpu_hal=off".into(), ..default() })
        .disable::<AudioPlugin>();
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| _ = app.add_plugins(plugins)));
    panic::set_hook(usual_hook);
    outcome.map_err(|panic| {
        let cause = panic.downcast_ref::<String>().map_or("", String::as_str);
        let missing = match cause {
            _ if cause.contains("event loop") => "there is no display (is DISPLAY set, and its server running?)",
            _ if cause.contains("GPU") || cause.contains("surface") => "there is no graphics driver (a software one is in mesa-vulkan-drivers)",
            _ => cause,
        };
        anyhow!("cannot open a window: {missing}\n`render`, `replay`, `check`, `convert` and `bench` work without one")
    })
}
