//! Gathers keys and gamepads each frame, and hands them, with the mouse's movement, to the ticks as one value each.
//!
//! A frame may hold no tick or several, so reading devices in the tick would drop or double input.

use std::mem::take;

use bevy::prelude::*;

use super::devices::Devices;
use super::tick_input::{PendingLook, TickInput};
use crate::game::schedule::{Menu, Mode, Step, Tick};
use crate::game::settings::{Binding, ButtonMode, Scheme, Settings};
use crate::world::player::{Button, Buttons, Hundredths, Input};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PendingInput>()
        .add_systems(PreUpdate, gather_buttons.in_set(Step::Input))
        .add_systems(FixedUpdate, hand_to_tick.in_set(Tick::Input));
}

#[derive(Resource, Default)]
pub struct PendingInput {
    held: Buttons,
    /// Pressed since the last tick, however briefly.
    tapped: Buttons,
    /// Buttons whose keys went down for a menu or for another mode. They are ignored until they are released.
    stale: Buttons,
    /// Buttons in [`ButtonMode::Toggle`] that are switched on.
    latched: Buttons,
    walk: Vec2,
    turn: Vec2,
    pub drag: Vec2,
    pub slide: Vec2,
    pub wheel: f32,
    pub seed: Option<u64>,
}

impl PendingInput {
    /// Presses `button` for the next tick.
    pub fn press(&mut self, button: Button) {
        self.tapped |= button;
    }

    /// Drops the mouse, and every button but `allowed`. One that is dropped stays so until it is released.
    pub fn keep_only(&mut self, allowed: Buttons) {
        let (held, tapped, stale) =
            (self.held & allowed, self.tapped & allowed, self.stale | self.held & !allowed);
        *self = Self {
            held,
            tapped,
            stale,
            latched: self.latched,
            walk: self.walk,
            turn: self.turn,
            ..default()
        };
    }
}

fn gather_buttons(
    devices: Devices,
    (mode, menu, settings): (Res<State<Mode>>, Res<State<Menu>>, Res<Settings>),
    mut pending: ResMut<PendingInput>,
    mut last_scheme: Local<Option<Scheme>>,
) {
    let scheme = Scheme::of(*mode.get());
    // One key can leave a mode and mean something else in the next, as Tab does.
    if last_scheme.replace(scheme).is_some_and(|last| last != scheme) {
        pending.stale = !pending.held;
    }
    if *menu.get() != Menu::Closed {
        *pending = PendingInput { stale: Buttons::ALL, latched: pending.latched, ..default() };
        return;
    }
    let buttons_where = |is_down: &dyn Fn(&Binding) -> bool| -> Buttons {
        let bindings = settings.bindings.all(scheme);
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

fn hand_to_tick(
    mut pending: ResMut<PendingInput>,
    mut look: ResMut<PendingLook>,
    mut input: ResMut<TickInput>,
) {
    let spent = Hundredths::new(**look);
    **look -= spent.get();
    input.advance(Input {
        held: pending.held | take(&mut pending.tapped),
        walk: Hundredths::new(pending.walk),
        turn: Hundredths::new(pending.turn),
        look: spent,
        drag: Hundredths::new(take(&mut pending.drag)),
        slide: Hundredths::new(take(&mut pending.slide)),
        wheel: Hundredths::new(Vec2::Y * take(&mut pending.wheel)),
        seed: pending.seed.take(),
    });
}
