//! What each key and gamepad button does until the player says otherwise. Keys go by place, so WASD
//! is the same on any layout.

use bevy::prelude::{GamepadButtonType as Pad, KeyCode as Key};

use super::Binding;
use crate::world::player::Button;

/// A button, what the controls page calls it, and what presses it.
pub struct Usual(pub Button, pub &'static str, pub &'static [Key], pub &'static [Pad]);

pub const ON_FOOT: &[Usual] = &[
    Usual(Button::Forward, "Forward", &[Key::KeyW, Key::ArrowUp], &[Pad::DPadUp]),
    Usual(Button::Back, "Back", &[Key::KeyS, Key::ArrowDown], &[Pad::DPadDown]),
    Usual(Button::StrafeLeft, "Step left", &[Key::KeyA], &[]),
    Usual(Button::StrafeRight, "Step right", &[Key::KeyD], &[]),
    Usual(Button::TurnLeft, "Turn left", &[Key::ArrowLeft], &[Pad::DPadLeft]),
    Usual(Button::TurnRight, "Turn right", &[Key::ArrowRight], &[Pad::DPadRight]),
    Usual(Button::Use, "Use, talk", &[Key::KeyE, Key::Enter], &[Pad::West]),
    Usual(Button::Map, "Map", &[Key::KeyM, Key::Tab], &[Pad::Select]),
    Usual(Button::Torch, "Torch", &[Key::KeyF], &[Pad::LeftTrigger2]),
    Usual(Button::Run, "Run", &[Key::ShiftLeft, Key::ShiftRight], &[Pad::RightTrigger2, Pad::LeftThumb]),
    Usual(Button::Jump, "Jump", &[Key::Space], &[Pad::South]),
    Usual(Button::Crouch, "Crouch", &[Key::KeyC, Key::ControlLeft], &[Pad::East]),
    Usual(Button::LookUp, "Look up", &[Key::KeyI, Key::PageUp], &[]),
    Usual(Button::LookDown, "Look down", &[Key::KeyK, Key::PageDown], &[]),
    Usual(Button::RaiseEye, "Raise eyes", &[Key::KeyX], &[Pad::RightTrigger]),
    Usual(Button::LowerEye, "Lower eyes", &[Key::KeyZ], &[Pad::LeftTrigger]),
    Usual(Button::Land, "Take off", &[Key::KeyL], &[Pad::North]),
];

pub const ON_TURNTABLE: &[Usual] = &[
    Usual(Button::TurnLeft, "Spin left", &[Key::ArrowLeft], &[Pad::DPadLeft]),
    Usual(Button::TurnRight, "Spin right", &[Key::ArrowRight], &[Pad::DPadRight]),
    Usual(Button::LookUp, "Pitch up", &[Key::ArrowUp], &[Pad::DPadUp]),
    Usual(Button::LookDown, "Pitch down", &[Key::ArrowDown], &[Pad::DPadDown]),
    Usual(Button::Forward, "Pan up", &[Key::KeyW], &[]),
    Usual(Button::Back, "Pan down", &[Key::KeyS], &[]),
    Usual(Button::StrafeLeft, "Pan left", &[Key::KeyA], &[]),
    Usual(Button::StrafeRight, "Pan right", &[Key::KeyD], &[]),
    Usual(
        Button::ZoomIn,
        "Zoom in",
        &[Key::KeyX, Key::Equal, Key::NumpadAdd],
        &[Pad::RightTrigger, Pad::RightTrigger2],
    ),
    Usual(
        Button::ZoomOut,
        "Zoom out",
        &[Key::KeyZ, Key::Minus, Key::NumpadSubtract],
        &[Pad::LeftTrigger, Pad::LeftTrigger2],
    ),
    Usual(Button::ResetView, "Reset view", &[Key::KeyR, Key::Home], &[Pad::RightThumb]),
    Usual(Button::NewIsland, "New island", &[Key::Space, Key::KeyN], &[Pad::South]),
    Usual(Button::Land, "Land", &[Key::KeyL], &[Pad::North]),
    Usual(Button::SaveIsland, "Save island", &[Key::KeyP], &[Pad::Select]),
    Usual(Button::Use, "TV channel", &[Key::KeyE, Key::Enter], &[Pad::West]),
    Usual(Button::Power, "TV on, off", &[Key::KeyQ], &[Pad::LeftThumb]),
    Usual(Button::Leave, "Walk away", &[Key::Tab, Key::Backspace], &[Pad::East]),
];

// These act on the program rather than in the game, so they are no part of a tick, and cannot be changed.
pub const MENU: Binding = Binding::fixed(&[Key::Escape], &[Pad::Start]);
pub const SCREENSHOT: Binding = Binding::fixed(&[Key::F6], &[]);
pub const GIF: Binding = Binding::fixed(&[Key::F9], &[]);
pub const OVERLAY: Binding = Binding::fixed(&[Key::F1], &[]);
pub const FLY: Binding = Binding::fixed(&[Key::F2], &[]);
pub const FULL_BRIGHT: Binding = Binding::fixed(&[Key::F3], &[]);
pub const PLAN: Binding = Binding::fixed(&[Key::F4], &[]);
pub const RESTART: Binding = Binding::fixed(&[Key::F5], &[]);
pub const FLAGS: Binding = Binding::fixed(&[Key::F7], &[]);
pub const MENU_UP: Binding = Binding::fixed(&[Key::ArrowUp, Key::KeyW], &[Pad::DPadUp]);
pub const MENU_DOWN: Binding = Binding::fixed(&[Key::ArrowDown, Key::KeyS], &[Pad::DPadDown]);
pub const MENU_LEFT: Binding = Binding::fixed(&[Key::ArrowLeft, Key::KeyA], &[Pad::DPadLeft]);
pub const MENU_RIGHT: Binding = Binding::fixed(&[Key::ArrowRight, Key::KeyD], &[Pad::DPadRight]);
pub const MENU_BACK: Binding = Binding::fixed(&[Key::Escape, Key::Backspace], &[Pad::Start, Pad::East]);
pub const MENU_CHOOSE: Binding =
    Binding::fixed(&[Key::Enter, Key::NumpadEnter, Key::Space, Key::KeyE], &[Pad::South]);
