//! Captures the mouse, toggles fullscreen, and releases every key when the window loses focus.

use bevy::core::FrameCount;
use bevy::prelude::*;
use bevy::window::{CursorGrabMode, WindowFocused, WindowMode};

use crate::game::schedule::{Editor, Menu, Mode, Step};
use crate::game::settings::{ALT, ENTER, Settings};
use crate::platform::page::is_in_a_page;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (
            // A page goes fullscreen itself, with its touch controls.
            (toggle_fullscreen, set_window_mode.run_if(is_window_shown)).chain().run_if(not(is_in_a_page)),
            release_on_losing_focus,
            capture_mouse,
        )
            .chain()
            .in_set(Step::Focus),
    );
}

/// A release in this frame counts too, since a whole Alt+Enter can fall within one slow frame.
pub fn is_alt_down(keys: &ButtonInput<KeyCode>) -> bool {
    keys.any_pressed(ALT) || keys.any_just_released(ALT)
}

pub fn has_mouse(window: &Window) -> bool {
    window.cursor.grab_mode != CursorGrabMode::None
}

fn set_captured(window: &mut Mut<Window>, captured: bool) {
    if has_mouse(window) != captured {
        // Each platform has only one of the two grab modes, and Bevy falls back on the other.
        window.cursor.grab_mode = if captured { CursorGrabMode::Locked } else { CursorGrabMode::None };
        window.cursor.visible = !captured;
    }
}

fn toggle_fullscreen(
    mut keys: ResMut<ButtonInput<KeyCode>>,
    mut focus_changes: EventReader<WindowFocused>,
    mut settings: ResMut<Settings>,
) {
    // On regaining focus, keys that are still down are pressed afresh, which must not toggle again.
    let refocused = focus_changes.read().count() > 0;
    if refocused || !is_alt_down(&keys) || !keys.any_just_pressed(ENTER) {
        return;
    }
    settings.fullscreen = !settings.fullscreen;
    // Alt and Enter stay down, or their auto-repeat would read as new presses.
    let others: Vec<_> =
        keys.get_pressed().copied().filter(|key| !ALT.contains(key) && !ENTER.contains(key)).collect();
    others.into_iter().for_each(|key| keys.reset(key));
}

/// The first frame sizes and shows the window. On Windows, going fullscreen before that is unreliable.
fn is_window_shown(frames: Res<FrameCount>) -> bool {
    frames.0 > 1
}

fn set_window_mode(settings: Res<Settings>, mut windows: Query<&mut Window>) {
    let mode = if settings.fullscreen { WindowMode::BorderlessFullscreen } else { WindowMode::Windowed };
    for mut window in windows.iter_mut().filter(|window| window.mode != mode) {
        window.mode = mode;
        set_captured(&mut window, false);
    }
}

/// Bevy 0.13 gets no event for a key that is released in another window, so it would stay held.
fn release_on_losing_focus(
    mut focus_changes: EventReader<WindowFocused>,
    mut keys: ResMut<ButtonInput<KeyCode>>,
    mut mouse: ResMut<ButtonInput<MouseButton>>,
    mut windows: Query<&mut Window>,
) {
    if focus_changes.read().filter(|change| !change.focused).count() > 0 {
        keys.reset_all();
        mouse.reset_all();
        windows.iter_mut().for_each(|mut window| set_captured(&mut window, false));
    }
}

fn capture_mouse(
    (mode, menu, editor): (Res<State<Mode>>, Res<State<Menu>>, Res<State<Editor>>),
    mouse: Res<ButtonInput<MouseButton>>,
    mut keys: ResMut<ButtonInput<KeyCode>>,
    mut windows: Query<&mut Window>,
) {
    let walking =
        *mode.get() == Mode::Streets && *menu.get() == Menu::Closed && *editor.get() == Editor::Closed;
    for mut window in &mut windows {
        let had_mouse = has_mouse(&window);
        // The Esc that frees the mouse is used up, so it does not open the menu too.
        let freed = had_mouse && keys.clear_just_pressed(KeyCode::Escape);
        set_captured(&mut window, walking && !freed && (had_mouse || mouse.just_pressed(MouseButton::Left)));
    }
}
