//! Which keys and gamepad buttons do what, with the player's changes laid over `table`.

mod table;

use std::borrow::Cow;
use std::collections::BTreeMap;

use bevy::prelude::{GamepadButtonType as Pad, KeyCode as Key, Resource};
use serde::{Deserialize, Serialize};

pub use self::table::{
    FLAGS, FLY, FULL_BRIGHT, GIF, MENU, MENU_BACK, MENU_CHOOSE, MENU_DOWN, MENU_LEFT, MENU_RIGHT, MENU_UP,
    OVERLAY, PLAN, RESTART, SCREENSHOT, Usual,
};
use self::table::{ON_FOOT, ON_TURNTABLE};
use crate::game::schedule::Mode;
use crate::world::player::Button;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Binding {
    pub keys: Cow<'static, [Key]>,
    pub pad: Cow<'static, [Pad]>,
}

/// One key, or one gamepad button.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Control {
    Key(Key),
    Pad(Pad),
}

/// The kind of device that was last touched, whose names the screen uses.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub enum Device {
    #[default]
    Keyboard,
    Gamepad,
}

/// A set of bindings that are in force together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Scheme {
    OnFoot,
    Turntable,
}

impl Scheme {
    pub fn of(mode: Mode) -> Self {
        if mode == Mode::Turntable { Self::Turntable } else { Self::OnFoot }
    }

    pub fn usual(self) -> &'static [Usual] {
        match self {
            Self::OnFoot => ON_FOOT,
            Self::Turntable => ON_TURNTABLE,
        }
    }
}

/// Only the changes are kept, so a button that a later version adds has its usual key.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Bindings(BTreeMap<Scheme, BTreeMap<Button, Binding>>);

impl Bindings {
    pub fn all(&self, scheme: Scheme) -> impl Iterator<Item = (Button, Binding)> {
        scheme.usual().iter().map(move |&Usual(button, _, keys, pad)| {
            let changed = self.0.get(&scheme).and_then(|changes| changes.get(&button));
            (button, changed.cloned().unwrap_or(Binding::fixed(keys, pad)))
        })
    }

    /// Makes `control` the first of its kind for `button`. A row that showed it gets the
    /// control that it displaces, so that nothing is left with none.
    pub fn rebind(&mut self, scheme: Scheme, button: Button, control: Control) {
        let mut all: BTreeMap<_, _> = self.all(scheme).collect();
        match control {
            Control::Key(key) => {
                swap_in(all.iter_mut().map(|(own, binding)| (*own == button, binding.keys.to_mut())), key)
            }
            Control::Pad(pad) => {
                swap_in(all.iter_mut().map(|(own, binding)| (*own == button, binding.pad.to_mut())), pad)
            }
        }
        all.retain(|button, binding| {
            Self::default().all(scheme).all(|usual| usual != (*button, binding.clone()))
        });
        self.0.insert(scheme, all);
    }

    pub fn reset(&mut self, scheme: Scheme) {
        self.0.remove(&scheme);
    }
}

fn swap_in<'a, T: Copy + PartialEq + 'a>(lists: impl Iterator<Item = (bool, &'a mut Vec<T>)>, new: T) {
    let mut lists: Vec<_> = lists.collect();
    let displaced =
        lists.iter().find(|(is_chosen, _)| *is_chosen).and_then(|(_, list)| list.first().copied());
    for (is_chosen, list) in &mut lists {
        let was_first = list.first() == Some(&new);
        list.retain(|&old| old != new);
        match (*is_chosen, was_first) {
            (true, _) => _ = list.splice(..list.len().min(usize::from(!was_first)), [new]),
            (false, true) => _ = list.splice(..0, displaced),
            (false, false) => {}
        }
    }
}

impl Binding {
    const fn fixed(keys: &'static [Key], pad: &'static [Pad]) -> Self {
        Self { keys: Cow::Borrowed(keys), pad: Cow::Borrowed(pad) }
    }

    /// Its first key or button.
    pub fn name(&self, device: Device) -> String {
        let name = match device {
            Device::Keyboard => self.keys.first().copied().map(key_name),
            Device::Gamepad => self.pad.first().copied().map(pad_name),
        };
        name.unwrap_or_else(|| "-".into())
    }
}

impl Control {
    pub fn can_be_bound(self) -> bool {
        match self {
            Self::Key(key) => {
                !super::focus::ALT.contains(&key)
                    && [MENU, SCREENSHOT, GIF, OVERLAY, FLY, FULL_BRIGHT, PLAN, RESTART, FLAGS]
                        .iter()
                        .all(|fixed| !fixed.keys.contains(&key))
            }
            Self::Pad(pad) => !MENU.pad.contains(&pad),
        }
    }
}

fn key_name(key: Key) -> String {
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

/// As on an Xbox pad.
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
