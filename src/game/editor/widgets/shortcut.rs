//! A key with its modifiers.

use std::fmt;

use bevy::prelude::*;

use crate::game::settings::us_key_name;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shortcut {
    /// A letter is the one that is printed on the key, in any layout. Other keys go by their position.
    pub key: KeyCode,
    pub ctrl: bool,
    pub shift: bool,
}

impl Shortcut {
    pub const fn ctrl(key: KeyCode) -> Self {
        Self { key, ctrl: true, shift: false }
    }

    pub const fn shifted(self) -> Self {
        Self { shift: true, ..self }
    }

    /// The way that an arrow key points.
    pub fn arrow(self) -> Option<IVec2> {
        match self.key {
            KeyCode::ArrowLeft => Some(IVec2::NEG_X),
            KeyCode::ArrowRight => Some(IVec2::X),
            KeyCode::ArrowUp => Some(IVec2::NEG_Y),
            KeyCode::ArrowDown => Some(IVec2::Y),
            _ => None,
        }
    }
}

impl From<KeyCode> for Shortcut {
    fn from(key: KeyCode) -> Self {
        Self { key, ctrl: false, shift: false }
    }
}

impl fmt::Display for Shortcut {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (ctrl, shift) = (if self.ctrl { "Ctrl+" } else { "" }, if self.shift { "Shift+" } else { "" });
        write!(out, "{ctrl}{shift}{}", us_key_name(self.key))
    }
}
