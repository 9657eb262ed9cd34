//! Tests of what a window under Xvfb cannot have: a gamepad, and exact timing.

use bevy::input::gamepad::{
    GamepadAxisChangedEvent, GamepadButtonChangedEvent, GamepadConnection, GamepadConnectionEvent,
    GamepadEvent, GamepadInfo, GamepadSettings,
};
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::{ButtonState, InputPlugin};
use bevy::prelude::*;

use super::tick_input::TickInput;
use super::{devices, gather, key_names, tick_input};
use crate::game::schedule;
use crate::game::schedule::Mode;
use crate::game::settings::Settings;
use crate::world::player::{Button, Input};

const PAD: Gamepad = Gamepad { id: 3 };

fn on_foot() -> App {
    let mut app = App::new();
    app.add_plugins((
        InputPlugin,
        schedule::plugin,
        tick_input::plugin,
        devices::plugin,
        key_names::plugin,
        gather::plugin,
    ))
    .init_resource::<Settings>()
    .add_event::<CursorMoved>();
    app.insert_resource(State::new(Mode::Streets));
    app
}

/// Runs a frame in which `events` arrive, and then a tick.
fn tick_after<E: Event>(app: &mut App, events: impl IntoIterator<Item = E>) -> Input {
    app.world.send_event_batch(events);
    app.update();
    app.world.run_schedule(FixedUpdate);
    **app.world.resource::<TickInput>()
}

fn tilt(forwards: f32) -> [GamepadEvent; 1] {
    [GamepadAxisChangedEvent::new(PAD, GamepadAxisType::LeftStickY, forwards).into()]
}

#[test]
fn a_gamepad_works_from_being_plugged_in_until_it_is_pulled_out() {
    let app = &mut on_foot();
    let plug = |connection| [GamepadEvent::from(GamepadConnectionEvent::new(PAD, connection))];
    tick_after(app, plug(GamepadConnection::Connected(GamepadInfo { name: "Pad".into() })));

    assert_eq!(tick_after(app, tilt(0.15)).walking(), Vec2::ZERO, "inside the dead zone");
    assert_eq!(tick_after(app, tilt(0.59)).walking(), Vec2::Y * 0.5, "halfway out of it");
    let press = GamepadEvent::from(GamepadButtonChangedEvent::new(PAD, GamepadButtonType::South, 1.0));
    assert!(tick_after(app, [press]).held.contains(Button::Jump));

    assert_eq!(tick_after(app, plug(GamepadConnection::Disconnected)), Input::default());
}

#[test]
fn a_tap_within_one_frame_reaches_exactly_one_tick() {
    let app = &mut on_foot();
    let space = |state| KeyboardInput {
        key_code: KeyCode::Space,
        logical_key: Key::Space,
        state,
        window: Entity::PLACEHOLDER,
    };
    app.world.send_event_batch([ButtonState::Pressed, ButtonState::Released].map(space));
    // A quick display runs frames that have no tick.
    app.update();

    let jumps = [(); 2].map(|()| tick_after::<KeyboardInput>(app, []).held.contains(Button::Jump));
    assert_eq!(jumps, [true, false]);
}

#[test]
fn a_stick_that_is_nearly_straight_does_not_snap_to_the_axis() {
    let app = &mut on_foot();
    let connection = GamepadConnection::Connected(GamepadInfo { name: "Pad".into() });
    tick_after(app, [GamepadEvent::from(GamepadConnectionEvent::new(PAD, connection))]);
    // Bevy's gamepad driver sends only what these settings let through.
    let settings = app.world.resource::<GamepadSettings>();
    let events =
        [(GamepadAxisType::LeftStickX, 0.04), (GamepadAxisType::LeftStickY, 1.0)].map(|(axis, tilt)| {
            let filtered =
                settings.get_axis_settings(GamepadAxis::new(PAD, axis)).filter(tilt, None).unwrap();
            GamepadEvent::from(GamepadAxisChangedEvent::new(PAD, axis, filtered))
        });
    assert_eq!(tick_after(app, events).walking(), Vec2::new(0.04, 1.0));
}

#[test]
fn a_window_that_starts_fullscreen_is_shown_first() {
    let app = &mut on_foot();
    app.add_plugins((bevy::core::FrameCountPlugin, super::focus::plugin))
        .add_event::<bevy::window::WindowFocused>();
    app.world.resource_mut::<Settings>().fullscreen = true;
    let window = app.world.spawn(Window::default()).id();
    let is_fullscreen = [(); 3].map(|()| {
        app.update();
        app.world.get::<Window>(window).unwrap().mode != bevy::window::WindowMode::Windowed
    });
    assert_eq!(is_fullscreen, [false, false, true]);
}
