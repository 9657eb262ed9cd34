//! Which keys and gamepad buttons do what: the player's changes, laid over `default_bindings`.

use std::borrow::Cow;
use std::collections::BTreeMap;

use bevy::prelude::KeyCode;
use serde::{Deserialize, Serialize};

use super::controls::{Binding, Control};
use super::default_bindings::{DefaultBinding, ON_FOOT, ON_TURNTABLE};
use crate::game::schedule::Mode;
use crate::platform::page::is_in_a_page;
use crate::world::player::Button;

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

    pub fn defaults(self) -> &'static [DefaultBinding] {
        match self {
            Self::OnFoot => ON_FOOT,
            Self::Turntable => ON_TURNTABLE,
        }
    }
}

/// Only the changes are stored, so a button that a later version adds gets its default key,
/// unless the player has given that key to another.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Bindings(BTreeMap<Scheme, BTreeMap<Button, Binding>>);

impl Bindings {
    pub fn all(&self, scheme: Scheme) -> impl Iterator<Item = (Button, Binding)> {
        let changes = self.0.get(&scheme);
        scheme.defaults().iter().map(move |&DefaultBinding(button, _, keys, pad)| {
            let mut binding = Binding::fixed(keys, pad);
            // Crouching forwards would be Ctrl+W, which closes the tab.
            if is_in_a_page() {
                remove_all(&mut binding.keys, &[KeyCode::ControlLeft]);
            }
            for changed in changes.into_iter().flat_map(BTreeMap::values) {
                remove_all(&mut binding.keys, &changed.keys);
                remove_all(&mut binding.pad, &changed.pad);
            }
            (button, changes.and_then(|changes| changes.get(&button)).cloned().unwrap_or(binding))
        })
    }

    pub fn is_bound(&self, scheme: Scheme, key: KeyCode) -> bool {
        self.all(scheme).any(|(_, binding)| binding.keys.contains(&key))
    }

    /// Makes `control` the main key or gamepad button of `button`. If it was the main one of another
    /// button, the two swap, so that neither is left unbound.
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
            Self::default().all(scheme).all(|defaults| defaults != (*button, binding.clone()))
        });
        self.0.insert(scheme, all);
    }

    pub fn reset(&mut self, scheme: Scheme) {
        self.0.remove(&scheme);
    }
}

/// It copies `list` only if that changes, since the bindings are read on every frame.
fn remove_all<T: Clone + PartialEq>(list: &mut Cow<[T]>, unwanted: &[T]) {
    if list.iter().any(|control| unwanted.contains(control)) {
        list.to_mut().retain(|control| !unwanted.contains(control));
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
            // The new control replaces the main one, unless it was the main one already.
            (true, _) => _ = list.splice(..list.len().min(usize::from(!was_first)), [new]),
            (false, true) => _ = list.splice(..0, displaced),
            (false, false) => {}
        }
    }
}
