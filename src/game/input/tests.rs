//! Tests of what a window under Xvfb cannot have: a gamepad, and exact timing.

use bevy::input::gamepad::{
    GamepadAxisChangedEvent, GamepadButtonChangedEvent, GamepadConnection, GamepadConnectionEvent,
    GamepadEvent, GamepadInfo,
};
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::{ButtonState, InputPlugin};
use bevy::prelude::*;

use super::tick_input::TickInput;
use super::{gather, tick_input};
use crate::game::schedule;
use crate::game::schedule::Mode;
use crate::game::settings::Settings;
use crate::world::player::{Button, Input};

const PAD: Gamepad = Gamepad { id: 3 };

fn on_foot() -> App {
    let mut app = App::new();
    app.add_plugins((InputPlugin, schedule::plugin, tick_input::plugin, gather::plugin))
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
