//! Keys and gamepad buttons, and their names on screen.

use std::borrow::Cow;
use std::collections::BTreeMap;

use bevy::prelude::{GamepadButtonType as Pad, KeyCode as Key, Resource};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Binding {
    pub keys: Cow<'static, [Key]>,
    pub pad: Cow<'static, [Pad]>,
}

impl Binding {
    pub const fn fixed(keys: &'static [Key], pad: &'static [Pad]) -> Self {
        Self { keys: Cow::Borrowed(keys), pad: Cow::Borrowed(pad) }
    }

    /// The name of the main key or button.
    pub fn name(&self, device: Device, layout: &KeyNames) -> String {
        let name = match device {
            Device::Keyboard => self
                .keys
                .first()
                .map(|key| layout.get(key).map_or_else(|| us_key_name(*key), char::to_string)),
            Device::Gamepad => self.pad.first().copied().map(pad_name),
        };
        name.unwrap_or_else(|| "-".into())
    }
}

/// One key, or one gamepad button.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Control {
    Key(Key),
    Pad(Pad),
}

/// The kind of device that was last touched. Prompts use its names for the controls.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub enum Device {
    #[default]
    Keyboard,
    Gamepad,
}

/// The keys whose names differ from those of a US keyboard.
pub type KeyNames = BTreeMap<Key, char>;

pub fn us_key_name(key: Key) -> String {
    let signs = [
        Key::Backquote,
        Key::Minus,
        Key::Equal,
        Key::BracketLeft,
        Key::BracketRight,
        Key::Backslash,
        Key::IntlBackslash,
        Key::Semicolon,
        Key::Quote,
        Key::Comma,
        Key::Period,
        Key::Slash,
    ];
    if let Some((_, sign)) = signs.into_iter().zip(r"`-=[]\<;',./".chars()).find(|(own, _)| *own == key) {
        return sign.into();
    }
    let name = format!("{key:?}");
    let short = [
        ("Key", ""),
        ("Digit", ""),
        ("Arrow", ""),
        ("Numpad", "Num"),
        ("ShiftLeft", "Shift"),
        ("ControlLeft", "Ctrl"),
        ("Escape", "Esc"),
    ];
    short.iter().fold(name, |name, (long, short)| name.replace(long, short))
}

/// The names are those on an Xbox pad.
fn pad_name(button: Pad) -> String {
    let name = match button {
        Pad::South => "A",
        Pad::East => "B",
        Pad::West => "X",
        Pad::North => "Y",
        Pad::LeftTrigger => "LB",
        Pad::RightTrigger => "RB",
        Pad::LeftTrigger2 => "LT",
        Pad::RightTrigger2 => "RT",
        Pad::LeftThumb => "L3",
        Pad::RightThumb => "R3",
        Pad::Select => "Back",
        other => return format!("{other:?}").replace("DPad", ""),
    };
    name.into()
}
