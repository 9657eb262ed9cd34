//! Connects to the display server and the graphics driver, and says plainly which is missing.
//!
//! Bevy 0.13 has no error to return here: its plugins unwrap the errors of winit and wgpu. Nor can either be
//! probed first, since winit allows one event loop in a process, and wgpu needs that loop's window to choose
//! a driver. So this file catches the panic and reads its text. It is the only one that does.

use std::panic::{self, AssertUnwindSafe};

use anyhow::anyhow;
use bevy::audio::AudioPlugin;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;

use crate::game::display::primary_window;
use crate::platform::page::is_in_a_page;
use crate::platform::terminal::silence_messages;

pub fn add_default_plugins(app: &mut App) -> anyhow::Result<()> {
    // Graphics and sound libraries write to standard error as they search for devices, and so does a panic.
    let _silence = silence_messages();
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(primary_window()), ..default() })
        .set(ImagePlugin::default_nearest())
        .set(LogPlugin { level: Level::ERROR, filter: "wgpu_hal=off".into(), ..default() });
    // A page plays the sound and reports panics itself.
    let plugins =
        if is_in_a_page() { plugins.disable::<AudioPlugin>().disable::<LogPlugin>() } else { plugins };
    panic::catch_unwind(AssertUnwindSafe(|| _ = app.add_plugins(plugins))).map_err(|panic| {
        let cause = explain(panic.downcast_ref::<String>().map_or("", String::as_str));
        anyhow!("cannot open a window: {cause}\n`render`, `replay`, `check`, `convert` and `bench` work without one")
    })
}

fn explain(panic: &str) -> &str {
    if panic.contains("event loop") {
        "there is no display (is DISPLAY set, and its server running?)"
    // The panic has no text when wgpu finds neither Vulkan nor OpenGL.
    } else if panic.is_empty() || panic.contains("GPU") || panic.contains("surface") {
        "there is no graphics driver (a software one is in mesa-vulkan-drivers)"
    } else {
        panic
    }
}
