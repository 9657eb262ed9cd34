//! Lowers the frame rate while the game is paused or minimised and no control is touched.

use std::time::Duration;

use bevy::input::gamepad::GamepadEvent;
use bevy::prelude::*;
use bevy::winit::{UpdateMode, WinitSettings, WinitWindows};

use crate::game::schedule::{Menu, Step};
use crate::platform::page::is_in_a_page;

/// Files and gamepads are polled, so frames cannot stop altogether.
const RESTING_FRAME: Duration = Duration::from_millis(250);
const REST_AFTER: Duration = Duration::from_secs(1);

pub(super) fn plugin(app: &mut App) {
    if is_in_a_page() {
        // A page's sound and touch controls need every frame, and the browser stops them in a hidden tab.
        let every_frame = UpdateMode::Continuous;
        app.insert_resource(WinitSettings { focused_mode: every_frame, unfocused_mode: every_frame });
    } else {
        app.add_systems(Last, set_frame_rate.in_set(Step::Present));
    }
}

fn set_frame_rate(
    (menu, time, keys): (Res<State<Menu>>, Res<Time<Real>>, Res<ButtonInput<KeyCode>>),
    mut gamepads: EventReader<GamepadEvent>,
    (windows, backends): (Query<(Entity, &Window)>, NonSend<WinitWindows>),
    mut settings: ResMut<WinitSettings>,
    mut last_busy: Local<Duration>,
) {
    // `is_minimized` is a round trip to the display server, so it is skipped for a focused window.
    let unfocused = windows.iter().filter(|(_, window)| !window.focused);
    let is_minimised =
        unfocused.filter_map(|(entity, _)| backends.get_window(entity)?.is_minimized()).any(|is| is);
    let is_touched = gamepads.read().count() + keys.get_pressed().len() + keys.get_just_released().len() > 0;
    if is_touched || !is_minimised && *menu.get() != Menu::Pause {
        *last_busy = time.elapsed();
    }
    let resting = UpdateMode::ReactiveLowPower { wait: RESTING_FRAME };
    *settings = match time.elapsed() > *last_busy + REST_AFTER {
        true => WinitSettings { focused_mode: resting, unfocused_mode: resting },
        // `game` keeps 60 frames a second while unfocused, for an author who is typing in an editor.
        false => WinitSettings::game(),
    };
}
