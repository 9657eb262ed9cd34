//! Makes a page's touch controls a gamepad like any other, so that menus, prompts and rebinding need no more.

use bevy::input::gamepad::{
    GamepadAxisChangedEvent, GamepadButtonChangedEvent, GamepadConnection, GamepadConnectionEvent,
    GamepadEvent, GamepadInfo,
};
use bevy::prelude::{GamepadAxisType as Stick, GamepadButtonType as Pad, *};

use crate::game::settings::Device;
use crate::platform::page::{Page, TouchPad, page};

/// Real gamepads are numbered from 0.
const GAMEPAD: Gamepad = Gamepad { id: usize::MAX };
const AXES: [Stick; 4] = [Stick::LeftStickX, Stick::LeftStickY, Stick::RightStickX, Stick::RightStickY];
const BUTTONS: [Pad; 16] = [
    Pad::South,
    Pad::East,
    Pad::West,
    Pad::North,
    Pad::LeftTrigger,
    Pad::RightTrigger,
    Pad::LeftTrigger2,
    Pad::RightTrigger2,
    Pad::Select,
    Pad::Start,
    Pad::LeftThumb,
    Pad::RightThumb,
    Pad::DPadUp,
    Pad::DPadDown,
    Pad::DPadLeft,
    Pad::DPadRight,
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, send_changes);
}

fn send_changes(
    mut events: EventWriter<GamepadEvent>,
    mut device: ResMut<Device>,
    mut last: Local<Option<TouchPad>>,
) {
    let Some(now) = page().and_then(Page::touch_pad) else { return };
    let before = last.replace(now).unwrap_or_else(|| {
        *device = Device::Gamepad;
        let connection = GamepadConnection::Connected(GamepadInfo { name: "Touch controls".into() });
        events.send(GamepadConnectionEvent::new(GAMEPAD, connection).into());
        default()
    });
    let tilts = |pad: TouchPad| pad.sticks.into_iter().flat_map(|stick| stick.to_array());
    for (axis, (old, new)) in AXES.into_iter().zip(tilts(before).zip(tilts(now))) {
        events.send_batch((old != new).then(|| GamepadAxisChangedEvent::new(GAMEPAD, axis, new).into()));
    }
    for (button, (old, new)) in BUTTONS.into_iter().zip(before.buttons.into_iter().zip(now.buttons)) {
        let change = || GamepadButtonChangedEvent::new(GAMEPAD, button, u8::from(new).into()).into();
        events.send_batch((old != new).then(change));
    }
}
