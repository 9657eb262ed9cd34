//! The default key and gamepad button for everything. Keys are physical positions, so WASD is the same
//! shape on any layout.

use bevy::prelude::{GamepadButtonType as Pad, KeyCode as Key};

use super::controls::{Binding, Control};
use crate::world::player::Button;

/// A button, what the controls page calls it, and what presses it.
pub struct DefaultBinding(pub Button, pub &'static str, pub &'static [Key], pub &'static [Pad]);

pub const ON_FOOT: &[DefaultBinding] = &[
    DefaultBinding(Button::Forward, "Forward", &[Key::KeyW, Key::ArrowUp], &[Pad::DPadUp]),
    DefaultBinding(Button::Back, "Back", &[Key::KeyS, Key::ArrowDown], &[Pad::DPadDown]),
    DefaultBinding(Button::StrafeLeft, "Step left", &[Key::KeyA], &[]),
    DefaultBinding(Button::StrafeRight, "Step right", &[Key::KeyD], &[]),
    DefaultBinding(Button::TurnLeft, "Turn left", &[Key::ArrowLeft], &[Pad::DPadLeft]),
    DefaultBinding(Button::TurnRight, "Turn right", &[Key::ArrowRight], &[Pad::DPadRight]),
    DefaultBinding(Button::Use, "Use, talk", &[Key::KeyE, Key::Enter], &[Pad::West]),
    DefaultBinding(Button::Map, "Map", &[Key::KeyM, Key::Tab], &[Pad::Select]),
    DefaultBinding(Button::Hint, "Goal, hint", &[Key::KeyH], &[Pad::RightThumb]),
    DefaultBinding(Button::Torch, "Torch", &[Key::KeyF], &[Pad::LeftTrigger2]),
    DefaultBinding(Button::Run, "Run", &SHIFT, &[Pad::RightTrigger2, Pad::LeftThumb]),
    DefaultBinding(Button::Jump, "Jump", &[Key::Space], &[Pad::South]),
    DefaultBinding(Button::Crouch, "Crouch", &[Key::KeyC, Key::ControlLeft], &[Pad::East]),
    DefaultBinding(Button::LookUp, "Look up", &[Key::KeyI, Key::PageUp], &[]),
    DefaultBinding(Button::LookDown, "Look down", &[Key::KeyK, Key::PageDown], &[]),
    DefaultBinding(Button::RaiseEye, "Raise eyes", &[Key::KeyX], &[Pad::RightTrigger]),
    DefaultBinding(Button::LowerEye, "Lower eyes", &[Key::KeyZ], &[Pad::LeftTrigger]),
    DefaultBinding(Button::Land, "Take off", &[Key::KeyL], &[Pad::North]),
];

pub const ON_TURNTABLE: &[DefaultBinding] = &[
    DefaultBinding(Button::TurnLeft, "Spin left", &[Key::ArrowLeft], &[Pad::DPadLeft]),
    DefaultBinding(Button::TurnRight, "Spin right", &[Key::ArrowRight], &[Pad::DPadRight]),
    DefaultBinding(Button::LookUp, "Pitch up", &[Key::ArrowUp], &[Pad::DPadUp]),
    DefaultBinding(Button::LookDown, "Pitch down", &[Key::ArrowDown], &[Pad::DPadDown]),
    DefaultBinding(Button::Forward, "Pan up", &[Key::KeyW], &[]),
    DefaultBinding(Button::Back, "Pan down", &[Key::KeyS], &[]),
    DefaultBinding(Button::StrafeLeft, "Pan left", &[Key::KeyA], &[]),
    DefaultBinding(Button::StrafeRight, "Pan right", &[Key::KeyD], &[]),
    DefaultBinding(Button::ZoomIn, "Zoom in", &[Key::KeyX, Key::Equal, Key::NumpadAdd], &[Pad::RightTrigger]),
    DefaultBinding(
        Button::ZoomOut,
        "Zoom out",
        &[Key::KeyZ, Key::Minus, Key::NumpadSubtract],
        &[Pad::LeftTrigger],
    ),
    DefaultBinding(Button::ResetView, "Reset view", &[Key::KeyR, Key::Home], &[Pad::RightThumb]),
    DefaultBinding(Button::NewIsland, "New island", &[Key::Space, Key::KeyN], &[Pad::South]),
    DefaultBinding(Button::PreviousIsland, "Last island", &[Key::KeyB], &[Pad::LeftTrigger2]),
    DefaultBinding(Button::Earlier, "Earlier", &[Key::Comma], &[]),
    DefaultBinding(Button::Later, "Later", &[Key::Period], &[Pad::RightTrigger2]),
    DefaultBinding(Button::Land, "Land", &[Key::KeyL], &[Pad::North]),
    DefaultBinding(Button::SaveIsland, "Save island", &[Key::KeyP], &[Pad::Select]),
    DefaultBinding(Button::Use, "Place, channel", &[Key::KeyE, Key::Enter], &[Pad::West]),
    DefaultBinding(Button::Power, "Stop time, TV", &[Key::KeyQ], &[Pad::LeftThumb]),
    DefaultBinding(Button::Leave, "Walk away", &[Key::Tab, Key::Backspace], &[Pad::East]),
];

// These control the program rather than the game, so they are not recorded, and cannot be rebound.
pub const MENU: Binding = Binding::fixed(&[Key::Escape], &[Pad::Start]);
pub const SCREENSHOT: Binding = Binding::fixed(&[Key::F6], &[]);
pub const GIF: Binding = Binding::fixed(&[Key::F9], &[]);
pub const OVERLAY: Binding = Binding::fixed(&[Key::F1], &[]);
pub const FLY: Binding = Binding::fixed(&[Key::F2], &[]);
pub const FULL_BRIGHT: Binding = Binding::fixed(&[Key::F3], &[]);
pub const PLAN: Binding = Binding::fixed(&[Key::F4], &[]);
pub const RESTART: Binding = Binding::fixed(&[Key::F5], &[]);
pub const FLAGS: Binding = Binding::fixed(&[Key::F7], &[]);
pub const EDITOR: Binding = Binding::fixed(&[Key::F8], &[]);
pub const MENU_UP: Binding = Binding::fixed(&[Key::ArrowUp, Key::KeyW], &[Pad::DPadUp]);
pub const MENU_DOWN: Binding = Binding::fixed(&[Key::ArrowDown, Key::KeyS], &[Pad::DPadDown]);
pub const MENU_LEFT: Binding = Binding::fixed(&[Key::ArrowLeft, Key::KeyA], &[Pad::DPadLeft]);
pub const MENU_RIGHT: Binding = Binding::fixed(&[Key::ArrowRight, Key::KeyD], &[Pad::DPadRight]);
pub const MENU_BACK: Binding = Binding::fixed(&[Key::Escape, Key::Backspace], &[Pad::Start, Pad::East]);
pub const MENU_CHOOSE: Binding =
    Binding::fixed(&[Key::Enter, Key::NumpadEnter, Key::Space, Key::KeyE], &[Pad::South]);

/// With Alt down, a key is a shortcut for the window.
pub const ALT: [Key; 2] = [Key::AltLeft, Key::AltRight];
pub const SHIFT: [Key; 2] = [Key::ShiftLeft, Key::ShiftRight];
pub const ENTER: [Key; 2] = [Key::Enter, Key::NumpadEnter];

impl Control {
    pub fn can_be_bound(self) -> bool {
        match self {
            Self::Key(key) => {
                !ALT.contains(&key)
                    && [MENU, SCREENSHOT, GIF, OVERLAY, FLY, FULL_BRIGHT, PLAN, RESTART, FLAGS, EDITOR]
                        .iter()
                        .all(|fixed| !fixed.keys.contains(&key))
            }
            Self::Pad(pad) => !MENU.pad.contains(&pad),
        }
    }
}
