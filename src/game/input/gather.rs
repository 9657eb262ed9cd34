//! Gathers keys, mouse and gamepads each frame, and hands them to the ticks as one value each.
//!
//! A frame may hold no tick or several, so reading devices in the tick would drop or double input.

use std::mem::take;

use bevy::input::mouse::{MouseMotion, MouseScrollUnit, MouseWheel};
use bevy::input::touchpad::TouchpadMagnify;
use bevy::prelude::*;

use super::devices::Devices;
use super::focus::has_mouse;
use super::tick_input::{ButtonNames, PendingLook, TickInput};
use crate::canvas::SIZE;
use crate::game::schedule::{Menu, Mode, Step, Tick};
use crate::game::settings::{Binding, ButtonMode, Control, Device, Scheme, Settings};
use crate::world::player::{Button, Buttons, Hundredths, Input};

const LOOK_DEGREES_PER_COUNT: f32 = 0.12;
const SCROLL_PIXELS_PER_NOTCH: f32 = 40.0;
const NOTCHES_PER_PINCH: f32 = 8.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PendingInput>()
        .init_resource::<Device>()
        .add_systems(PreUpdate, (name_buttons, gather_buttons, gather_mouse).chain().in_set(Step::Input))
        .add_systems(FixedUpdate, hand_to_tick.in_set(Tick::Input));
}

#[derive(Resource, Default)]
pub struct PendingInput {
    held: Buttons,
    /// Pressed since the last tick, however briefly.
    tapped: Buttons,
    /// Buttons that were down when a menu closed. They are ignored until they are released.
    stale: Buttons,
    /// Buttons in [`ButtonMode::Toggle`] that are switched on.
    latched: Buttons,
    walk: Vec2,
    turn: Vec2,
    drag: Vec2,
    slide: Vec2,
    wheel: f32,
}

impl PendingInput {
    /// Presses `button` for the next tick.
    pub fn press(&mut self, button: Button) {
        self.tapped |= button;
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

fn gather_buttons(
    devices: Devices,
    (mode, menu, settings): (Res<State<Mode>>, Res<State<Menu>>, Res<Settings>),
    mut pending: ResMut<PendingInput>,
) {
    if *menu.get() != Menu::Closed {
        *pending = PendingInput { stale: Buttons::ALL, latched: pending.latched, ..default() };
        return;
    }
    let buttons_where = |is_down: &dyn Fn(&Binding) -> bool| -> Buttons {
        let bindings = settings.bindings.all(Scheme::of(*mode.get()));
        bindings.filter(|(_, binding)| is_down(binding)).map(|(button, _)| button).collect()
    };
    let (held, tapped) =
        (buttons_where(&|binding| devices.held(binding)), buttons_where(&|binding| devices.tapped(binding)));
    let modes = [(Button::Run, settings.run), (Button::Crouch, settings.crouch)];
    let toggles: Buttons =
        modes.into_iter().filter(|(_, mode)| *mode == ButtonMode::Toggle).map(|(button, _)| button).collect();
    pending.latched = (pending.latched ^ tapped) & toggles;
    pending.stale &= held & !tapped;
    pending.held = (held & !pending.stale & !toggles) | pending.latched;
    pending.tapped |= tapped & !toggles;
    pending.walk = devices.left_stick();
    pending.turn = devices.right_stick() * settings.look_scale(settings.stick_sensitivity);
}

fn gather_mouse(
    (mut motions, mut moves): (EventReader<MouseMotion>, EventReader<CursorMoved>),
    (mut scrolls, mut pinches): (EventReader<MouseWheel>, EventReader<TouchpadMagnify>),
    (buttons, settings): (Res<ButtonInput<MouseButton>>, Res<Settings>),
    windows: Query<&Window>,
    mut pending: ResMut<PendingInput>,
    mut look: ResMut<PendingLook>,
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
        pending.drag += moved;
    } else if is_dragging(MouseButton::Right) || is_dragging(MouseButton::Middle) {
        pending.slide += moved;
    }
    for scroll in scrolls.read() {
        let per_notch = if scroll.unit == MouseScrollUnit::Line { 1.0 } else { SCROLL_PIXELS_PER_NOTCH };
        // Two fingers on a trackpad: sideways spins, and up and down zooms.
        pending.drag.x += scroll.x / per_notch * pixel;
        pending.wheel += scroll.y / per_notch;
    }
    pending.wheel += pinches.read().map(|pinch| pinch.0).sum::<f32>() * NOTCHES_PER_PINCH;
}

fn hand_to_tick(
    mut pending: ResMut<PendingInput>,
    mut look: ResMut<PendingLook>,
    mut controls: ResMut<TickInput>,
) {
    let spent = Hundredths::new(**look);
    **look -= spent.get();
    controls.advance(Input {
        held: pending.held | take(&mut pending.tapped),
        walk: Hundredths::new(pending.walk),
        turn: Hundredths::new(pending.turn),
        look: spent,
        drag: Hundredths::new(take(&mut pending.drag)),
        slide: Hundredths::new(take(&mut pending.slide)),
        wheel: Hundredths::new(Vec2::Y * take(&mut pending.wheel)),
    });
}
