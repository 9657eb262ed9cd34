//! Gathers keys, mouse and gamepads each frame, and hands them to the ticks as one value each.
//!
//! A frame may hold no tick or several, so reading devices in the tick would drop or double input.

mod devices;
#[cfg(test)]
mod tests;

use std::mem::take;

use bevy::input::mouse::{MouseMotion, MouseScrollUnit, MouseWheel};
use bevy::input::touchpad::TouchpadMagnify;
use bevy::prelude::*;

pub use self::devices::Devices;
use crate::canvas::SIZE;
use crate::game::controls::{ButtonNames, Controls, UnspentLook};
use crate::game::schedule::{Mode, Step, Tick};
use crate::game::window::bindings::{Binding, Control, Device, Scheme};
use crate::game::window::focus::has_mouse;
use crate::game::window::menu::Menu;
use crate::game::window::settings::{Grip, Settings};
use crate::world::player::{Button, Buttons, Hundredths, Input};

const LOOK_DEGREES_PER_COUNT: f32 = 0.12;
const SCROLL_PIXELS_PER_NOTCH: f32 = 40.0;
const NOTCHES_PER_PINCH: f32 = 8.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Gathered>()
        .init_resource::<Device>()
        .add_systems(PreUpdate, (name_buttons, gather_buttons, gather_mouse).chain().in_set(Step::Input))
        .add_systems(FixedUpdate, hand_to_tick.in_set(Tick::Input));
}

#[derive(Resource, Default)]
pub struct Gathered {
    held: Buttons,
    /// Pressed since the last tick, however briefly.
    tapped: Buttons,
    /// Down when a menu closed, and so meant for the menu.
    stale: Buttons,
    /// Switched on by a press, for a player who would rather not hold them.
    latched: Buttons,
    walk: Vec2,
    turn: Vec2,
    drag: Vec2,
    slide: Vec2,
    wheel: f32,
}

impl Gathered {
    /// Presses `button` for the next tick.
    pub fn press(&mut self, button: Button) {
        self.tapped = self.tapped.union(Buttons::from_iter([button]));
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
        names.0 = bindings.map(|(button, binding)| (button, binding.name(*device))).collect();
    }
}

pub fn gather_buttons(
    devices: Devices,
    (mode, menu, settings): (Res<State<Mode>>, Res<State<Menu>>, Res<Settings>),
    mut gathered: ResMut<Gathered>,
) {
    if *menu.get() != Menu::Closed {
        *gathered = Gathered { stale: Buttons::ALL, latched: gathered.latched, ..default() };
        return;
    }
    let those = |is_down: &dyn Fn(&Binding) -> bool| -> Buttons {
        let bindings = settings.bindings.all(Scheme::of(*mode.get()));
        bindings.filter(|(_, binding)| is_down(binding)).map(|(button, _)| button).collect()
    };
    let (held, tapped) = (those(&|binding| devices.held(binding)), those(&|binding| devices.tapped(binding)));
    let grips = [(Button::Run, settings.run), (Button::Crouch, settings.crouch)];
    let toggles =
        grips.into_iter().filter(|(_, grip)| *grip == Grip::Toggle).map(|(button, _)| button).collect();
    gathered.latched = gathered.latched.toggled(tapped).intersection(toggles);
    gathered.stale = gathered.stale.intersection(held).without(tapped);
    gathered.held = held.without(gathered.stale).without(toggles).union(gathered.latched);
    gathered.tapped = gathered.tapped.union(tapped.without(toggles));
    gathered.walk = devices.left_stick();
    gathered.turn = devices.right_stick() * settings.look_scale(settings.stick_sensitivity);
}

fn gather_mouse(
    (mut motions, mut moves): (EventReader<MouseMotion>, EventReader<CursorMoved>),
    (mut scrolls, mut pinches): (EventReader<MouseWheel>, EventReader<TouchpadMagnify>),
    (buttons, settings): (Res<ButtonInput<MouseButton>>, Res<Settings>),
    windows: Query<&Window>,
    mut gathered: ResMut<Gathered>,
    mut look: ResMut<UnspentLook>,
) {
    let Ok(window) = windows.get_single() else { return };
    let counts: Vec2 = motions.read().map(|motion| motion.delta).sum();
    if has_mouse(window) {
        **look += counts
            * Vec2::new(1.0, -1.0)
            * LOOK_DEGREES_PER_COUNT
            * settings.look_scale(settings.mouse_sensitivity);
    }
    let pixel = (window.width().min(window.height()) / SIZE as f32).floor().max(1.0);
    let moved = moves.read().filter_map(|moved| moved.delta).sum::<Vec2>() / pixel;
    let is_dragging = |button| buttons.pressed(button) && !buttons.just_pressed(button);
    if is_dragging(MouseButton::Left) {
        gathered.drag += moved;
    } else if is_dragging(MouseButton::Right) || is_dragging(MouseButton::Middle) {
        gathered.slide += moved;
    }
    for scroll in scrolls.read() {
        let per_notch = if scroll.unit == MouseScrollUnit::Line { 1.0 } else { SCROLL_PIXELS_PER_NOTCH };
        // Two fingers on a trackpad: sideways spins, and up and down zooms.
        gathered.drag.x += scroll.x / per_notch * pixel;
        gathered.wheel += scroll.y / per_notch;
    }
    gathered.wheel += pinches.read().map(|pinch| pinch.0).sum::<f32>() * NOTCHES_PER_PINCH;
}

fn hand_to_tick(
    mut gathered: ResMut<Gathered>,
    mut look: ResMut<UnspentLook>,
    mut controls: ResMut<Controls>,
) {
    let spent = Hundredths::new(**look);
    **look -= spent.get();
    controls.advance(Input {
        held: gathered.held.union(take(&mut gathered.tapped)),
        walk: Hundredths::new(gathered.walk),
        turn: Hundredths::new(gathered.turn),
        look: spent,
        drag: Hundredths::new(take(&mut gathered.drag)),
        slide: Hundredths::new(take(&mut gathered.slide)),
        wheel: Hundredths::new(Vec2::Y * take(&mut gathered.wheel)),
    });
}
