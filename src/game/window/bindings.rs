//! Which keys and gamepad buttons do what. Keys go by place, so WASD is the same on any layout.

use bevy::prelude::{GamepadButtonType as Pad, KeyCode as Key};

use crate::world::Button;

pub(super) struct Binding<Meaning>(pub Meaning, pub &'static [Key], pub &'static [Pad]);

pub(super) const ON_FOOT: &[Binding<Button>] = &[
    Binding(Button::Forward, &[Key::KeyW, Key::ArrowUp], &[Pad::DPadUp]),
    Binding(Button::Back, &[Key::KeyS, Key::ArrowDown], &[Pad::DPadDown]),
    Binding(Button::StrafeLeft, &[Key::KeyA], &[]),
    Binding(Button::StrafeRight, &[Key::KeyD], &[]),
    Binding(Button::TurnLeft, &[Key::ArrowLeft], &[Pad::DPadLeft]),
    Binding(Button::TurnRight, &[Key::ArrowRight], &[Pad::DPadRight]),
    Binding(Button::LookUp, &[Key::PageUp, Key::KeyI], &[]),
    Binding(Button::LookDown, &[Key::PageDown, Key::KeyK], &[]),
    Binding(Button::Run, &[Key::ShiftLeft, Key::ShiftRight], &[Pad::RightTrigger2, Pad::LeftThumb]),
    Binding(Button::Jump, &[Key::Space], &[Pad::South]),
    Binding(Button::Crouch, &[Key::KeyC, Key::ControlLeft], &[Pad::East]),
    Binding(Button::Use, &[Key::KeyE, Key::Enter], &[Pad::West]),
    Binding(Button::Torch, &[Key::KeyF], &[Pad::LeftTrigger2]),
    Binding(Button::RaiseEye, &[Key::KeyX], &[Pad::RightTrigger]),
    Binding(Button::LowerEye, &[Key::KeyZ], &[Pad::LeftTrigger]),
    Binding(Button::Land, &[Key::KeyL], &[Pad::North]),
];

pub(super) const ON_TURNTABLE: &[Binding<Button>] = &[
    Binding(Button::TurnLeft, &[Key::ArrowLeft], &[Pad::DPadLeft]),
    Binding(Button::TurnRight, &[Key::ArrowRight], &[Pad::DPadRight]),
    Binding(Button::LookUp, &[Key::ArrowUp], &[Pad::DPadUp]),
    Binding(Button::LookDown, &[Key::ArrowDown], &[Pad::DPadDown]),
    Binding(Button::Forward, &[Key::KeyW], &[]),
    Binding(Button::Back, &[Key::KeyS], &[]),
    Binding(Button::StrafeLeft, &[Key::KeyA], &[]),
    Binding(Button::StrafeRight, &[Key::KeyD], &[]),
    Binding(
        Button::ZoomIn,
        &[Key::KeyX, Key::Equal, Key::NumpadAdd],
        &[Pad::RightTrigger, Pad::RightTrigger2],
    ),
    Binding(
        Button::ZoomOut,
        &[Key::KeyZ, Key::Minus, Key::NumpadSubtract],
        &[Pad::LeftTrigger, Pad::LeftTrigger2],
    ),
    Binding(Button::ResetView, &[Key::KeyR, Key::Home], &[Pad::RightThumb]),
    Binding(Button::NewIsland, &[Key::KeyN, Key::Space], &[Pad::South]),
    Binding(Button::Land, &[Key::KeyL], &[Pad::North]),
    Binding(Button::Use, &[Key::KeyE, Key::Enter], &[Pad::West]),
    Binding(Button::Power, &[Key::KeyQ], &[Pad::East]),
];

// These act on the program rather than in the game, so they are no part of a tick's input.
pub(super) const MENU: Binding<()> = Binding((), &[Key::Escape], &[Pad::Start]);
pub(super) const MENU_UP: Binding<()> = Binding((), &[Key::ArrowUp, Key::KeyW], &[Pad::DPadUp]);
pub(super) const MENU_DOWN: Binding<()> = Binding((), &[Key::ArrowDown, Key::KeyS], &[Pad::DPadDown]);
pub(super) const MENU_CHOOSE: Binding<()> =
    Binding((), &[Key::Enter, Key::NumpadEnter, Key::Space, Key::KeyE], &[Pad::South]);
pub(super) const SAVE: Binding<()> = Binding((), &[Key::KeyP], &[Pad::Select]);
