//! Names the controls as the player's own device does.
//!
//! winit tells what a key is called in the keyboard's layout only when it is pressed. So each name is learnt
//! then, and kept in the settings for the next run.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;

use super::devices::Devices;
use super::tick_input::ButtonNames;
use crate::canvas::text::can_write;
use crate::game::schedule::{Mode, Step};
use crate::game::settings::{ALT, Control, Device, SHIFT, Scheme, Settings, us_key_name};

/// While one of these is down, a key may give something other than what is printed on it.
const LAYER_KEYS: [KeyCode; 4] = [SHIFT[0], SHIFT[1], ALT[0], ALT[1]];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Device>()
        .add_systems(PreUpdate, (learn_layout, name_buttons).chain().in_set(Step::NameKeys));
}

fn learn_layout(
    mut presses: EventReader<KeyboardInput>,
    keys: Res<ButtonInput<KeyCode>>,
    mut settings: ResMut<Settings>,
) {
    let is_shifted = keys.any_pressed(LAYER_KEYS) || keys.any_just_released(LAYER_KEYS);
    for press in presses.read().filter(|press| press.state.is_pressed() && !is_shifted) {
        let letter = match &press.logical_key {
            Key::Character(text) => text.parse::<char>().ok(),
            Key::Dead(accent) => *accent,
            _ => None,
        };
        let us_name = us_key_name(press.key_code);
        // Keys that are named by a word, such as those of the number pad, keep it.
        let Some(letter) = letter.filter(|&letter| us_name.len() == 1 && can_write(letter)) else { continue };
        let capital = letter.to_uppercase().to_string().parse().unwrap_or(letter);
        if us_name.starts_with(capital) {
            if settings.key_names.contains_key(&press.key_code) {
                settings.key_names.remove(&press.key_code);
            }
        } else if settings.key_names.get(&press.key_code) != Some(&capital) {
            settings.key_names.insert(press.key_code, capital);
        }
    }
}

fn name_buttons(
    devices: Devices,
    (mode, settings): (Res<State<Mode>>, Res<Settings>),
    mut device: ResMut<Device>,
    mut names: ResMut<ButtonNames>,
) {
    device.set_if_neq(match devices.tapped_control() {
        Some(Control::Key(_)) => Device::Keyboard,
        None if devices.left_stick() == Vec2::ZERO => *device,
        _ => Device::Gamepad,
    });
    if device.is_changed() || mode.is_changed() || settings.is_changed() {
        let bindings = settings.bindings.all(Scheme::of(*mode.get()));
        names.0 =
            bindings.map(|(button, binding)| (button, binding.name(*device, &settings.key_names))).collect();
    }
}
