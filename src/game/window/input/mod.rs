//! Gathers keys, mouse and gamepads each frame, and hands them to the ticks as one value each.
//!
//! A frame may hold no tick or several, so reading devices in the tick would drop or double input.

use std::mem::take;

use bevy::ecs::system::SystemParam;
use bevy::input::mouse::{MouseMotion, MouseScrollUnit, MouseWheel};
use bevy::input::touchpad::TouchpadMagnify;
use bevy::prelude::*;

use super::bindings::{Binding, ON_FOOT, ON_TURNTABLE};
use super::focus::{ALT, has_mouse};
use super::menu::Menu;
use crate::canvas::SIZE;
use crate::game::controls::{Controls, UnspentLook};
use crate::game::schedule::{Mode, Step, Tick};
use crate::world::{Buttons, Hundredths, Input};

const LOOK_DEGREES_PER_COUNT: f32 = 0.12;
const STICK_DEAD_ZONE: f32 = 0.18;
const SCROLL_PIXELS_PER_NOTCH: f32 = 40.0;
const NOTCHES_PER_PINCH: f32 = 8.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Gathered>()
        .add_systems(PreUpdate, (gather_buttons, gather_mouse).in_set(Step::Input))
        .add_systems(FixedUpdate, hand_to_tick.in_set(Tick::Input));
}

/// The keyboard, and whichever gamepads are plugged in right now.
#[derive(SystemParam)]
pub(super) struct Devices<'w> {
    keys: Res<'w, ButtonInput<KeyCode>>,
    gamepads: Res<'w, Gamepads>,
    buttons: Res<'w, ButtonInput<GamepadButton>>,
    axes: Res<'w, Axis<GamepadAxis>>,
}

impl Devices<'_> {
    /// Whether it went down this frame, even if it is up again already.
    pub fn tapped<Meaning>(&self, binding: &Binding<Meaning>) -> bool {
        self.any(binding, |key| self.keys.just_pressed(key), |button| self.buttons.just_pressed(button))
    }

    fn held<Meaning>(&self, binding: &Binding<Meaning>) -> bool {
        self.any(binding, |key| self.keys.pressed(key), |button| self.buttons.pressed(button))
    }

    fn any<Meaning>(
        &self,
        Binding(_, keys, buttons): &Binding<Meaning>,
        key: impl Fn(KeyCode) -> bool,
        button: impl Fn(GamepadButton) -> bool,
    ) -> bool {
        let mut buttons = self
            .gamepads
            .iter()
            .flat_map(|pad| buttons.iter().map(move |&kind| GamepadButton::new(pad, kind)));
        // With Alt down, a key is a shortcut for the window.
        !self.keys.any_pressed(ALT) && keys.iter().copied().any(key) || buttons.any(button)
    }

    pub fn left_stick(&self) -> Vec2 {
        self.stick([GamepadAxisType::LeftStickX, GamepadAxisType::LeftStickY])
    }

    fn stick(&self, axes: [GamepadAxisType; 2]) -> Vec2 {
        let tilt =
            |pad| Vec2::from(axes.map(|axis| self.axes.get(GamepadAxis::new(pad, axis)).unwrap_or(0.0)));
        self.gamepads.iter().map(|pad| past_dead_zone(tilt(pad))).sum()
    }
}

/// Round, and rescaled, so that a stick is neither drawn to the axes nor jumps as it leaves the centre.
fn past_dead_zone(tilt: Vec2) -> Vec2 {
    tilt.normalize_or_zero() * ((tilt.length() - STICK_DEAD_ZONE) / (1.0 - STICK_DEAD_ZONE)).clamp(0.0, 1.0)
}

#[derive(Resource, Default)]
struct Gathered {
    held: Buttons,
    /// Pressed since the last tick, however briefly.
    tapped: Buttons,
    /// Down when a menu closed, and so meant for the menu.
    stale: Buttons,
    walk: Vec2,
    turn: Vec2,
    drag: Vec2,
    slide: Vec2,
    wheel: f32,
}

fn gather_buttons(
    devices: Devices,
    mode: Res<State<Mode>>,
    menu: Res<State<Menu>>,
    mut gathered: ResMut<Gathered>,
) {
    let bindings = if *mode.get() == Mode::Streets { ON_FOOT } else { ON_TURNTABLE };
    let held: Buttons =
        bindings.iter().filter(|binding| devices.held(binding)).map(|binding| binding.0).collect();
    if *menu.get() != Menu::Closed {
        *gathered = Gathered { stale: Buttons::ALL, ..default() };
        return;
    }
    let tapped = bindings.iter().filter(|binding| devices.tapped(binding)).map(|binding| binding.0).collect();
    gathered.stale = gathered.stale.intersection(held).without(tapped);
    gathered.held = held.without(gathered.stale);
    gathered.tapped = gathered.tapped.union(tapped);
    gathered.walk = devices.left_stick();
    gathered.turn = devices.stick([GamepadAxisType::RightStickX, GamepadAxisType::RightStickY]);
}

fn gather_mouse(
    (mut motions, mut moves): (EventReader<MouseMotion>, EventReader<CursorMoved>),
    (mut scrolls, mut pinches): (EventReader<MouseWheel>, EventReader<TouchpadMagnify>),
    buttons: Res<ButtonInput<MouseButton>>,
    windows: Query<&Window>,
    mut gathered: ResMut<Gathered>,
    mut look: ResMut<UnspentLook>,
) {
    let Ok(window) = windows.get_single() else { return };
    let counts: Vec2 = motions.read().map(|motion| motion.delta).sum();
    if has_mouse(window) {
        **look += counts * Vec2::new(1.0, -1.0) * LOOK_DEGREES_PER_COUNT;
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

#[cfg(test)]
mod tests;
