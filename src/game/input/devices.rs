//! The keyboard, and whichever gamepads are plugged in right now.

use bevy::ecs::system::SystemParam;
use bevy::input::gamepad::{AxisSettings, GamepadSettings};
use bevy::prelude::*;

use super::focus::is_alt_down;
use crate::game::settings::{Binding, Control};

const STICK_DEAD_ZONE: f32 = 0.18;

pub(super) fn plugin(app: &mut App) {
    // Bevy's own dead zone is for each axis, so it would snap a stick to the axes before ours is applied.
    let mut axes = AxisSettings::default();
    axes.set_deadzone_lowerbound(0.0);
    axes.set_deadzone_upperbound(0.0);
    app.insert_resource(GamepadSettings { default_axis_settings: axes, ..default() });
}

#[derive(SystemParam)]
pub struct Devices<'w> {
    keys: Res<'w, ButtonInput<KeyCode>>,
    gamepads: Res<'w, Gamepads>,
    buttons: Res<'w, ButtonInput<GamepadButton>>,
    axes: Res<'w, Axis<GamepadAxis>>,
}

impl Devices<'_> {
    /// Whether the binding went down this frame, even if it is up again already.
    pub fn tapped(&self, binding: &Binding) -> bool {
        self.any(binding, |key| self.keys.just_pressed(key), |button| self.buttons.just_pressed(button))
    }

    pub fn held(&self, binding: &Binding) -> bool {
        self.any(binding, |key| self.keys.pressed(key), |button| self.buttons.pressed(button))
    }

    /// Whatever went down this frame.
    pub fn tapped_control(&self) -> Option<Control> {
        let buttons = self.buttons.get_just_pressed().map(|button| Control::Pad(button.button_type));
        self.keys.get_just_pressed().copied().map(Control::Key).chain(buttons).next()
    }

    pub fn left_stick(&self) -> Vec2 {
        self.stick([GamepadAxisType::LeftStickX, GamepadAxisType::LeftStickY])
    }

    pub fn right_stick(&self) -> Vec2 {
        self.stick([GamepadAxisType::RightStickX, GamepadAxisType::RightStickY])
    }

    fn any(
        &self,
        binding: &Binding,
        key: impl Fn(KeyCode) -> bool,
        button: impl Fn(GamepadButton) -> bool,
    ) -> bool {
        let mut buttons = self
            .gamepads
            .iter()
            .flat_map(|pad| binding.pad.iter().map(move |&kind| GamepadButton::new(pad, kind)));
        // With Alt down, a key is a shortcut for the window.
        !is_alt_down(&self.keys) && binding.keys.iter().copied().any(key) || buttons.any(button)
    }

    fn stick(&self, axes: [GamepadAxisType; 2]) -> Vec2 {
        let tilt =
            |pad| Vec2::from(axes.map(|axis| self.axes.get(GamepadAxis::new(pad, axis)).unwrap_or(0.0)));
        self.gamepads.iter().map(|pad| past_dead_zone(tilt(pad))).sum()
    }
}

/// The dead zone is round, so a stick does not snap to the axes, and the rest is rescaled to start from zero.
fn past_dead_zone(tilt: Vec2) -> Vec2 {
    tilt.normalize_or_zero() * ((tilt.length() - STICK_DEAD_ZONE) / (1.0 - STICK_DEAD_ZONE)).clamp(0.0, 1.0)
}
