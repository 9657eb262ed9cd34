//! Collects the digits of a seed as they are typed over an island. The ticks see only the finished number.

use std::time::Duration;

use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::KeyCode as Key;
use bevy::prelude::*;

use super::gather::PendingInput;
use crate::game::scene::RecipeAsset;
use crate::game::schedule::{Menu, Step, orbiting};
use crate::game::settings::{ENTER, Scheme, Settings};

/// The number is taken after this long without a key, or at once on Enter.
const PAUSE: Duration = Duration::from_millis(1500);

#[rustfmt::skip]
const DIGITS: [[Key; 2]; 10] = [
    [Key::Digit0, Key::Numpad0], [Key::Digit1, Key::Numpad1], [Key::Digit2, Key::Numpad2], [Key::Digit3, Key::Numpad3],
    [Key::Digit4, Key::Numpad4], [Key::Digit5, Key::Numpad5], [Key::Digit6, Key::Numpad6], [Key::Digit7, Key::Numpad7],
    [Key::Digit8, Key::Numpad8], [Key::Digit9, Key::Numpad9],
];

pub(super) fn plugin(app: &mut App) {
    let is_over_an_island = orbiting.and_then(any_with_component::<Handle<RecipeAsset>>);
    app.init_resource::<TypedSeed>()
        .add_systems(
            PreUpdate,
            type_seed.in_set(Step::TypeSeed).run_if(is_over_an_island.and_then(in_state(Menu::Closed))),
        )
        .add_systems(OnExit(Menu::Closed), |mut typed: ResMut<TypedSeed>| typed.so_far = None);
}

#[derive(Resource, Default)]
pub struct TypedSeed {
    pub so_far: Option<u64>,
    typed_at: Duration,
}

fn type_seed(
    (mut presses, time, settings): (EventReader<KeyboardInput>, Res<Time<Real>>, Res<Settings>),
    mut typed: ResMut<TypedSeed>,
    mut pending: ResMut<PendingInput>,
) {
    let is_bound = |key| settings.bindings.is_bound(Scheme::Turntable, key);
    let mut is_entered = false;
    // Events, since they keep the order of keys that go down in one frame.
    for key in presses.read().filter(|press| press.state.is_pressed()).map(|press| press.key_code) {
        let so_far = match (0..).zip(DIGITS).find(|(_, keys)| keys.contains(&key) && !is_bound(key)) {
            Some((digit, _)) => {
                let longer =
                    typed.so_far.unwrap_or(0).checked_mul(10).and_then(|tens| tens.checked_add(digit));
                longer.or(typed.so_far)
            }
            None if key == Key::Backspace => {
                typed.so_far.filter(|&number| number >= 10).map(|number| number / 10)
            }
            None => {
                is_entered |= ENTER.contains(&key);
                continue;
            }
        };
        *typed = TypedSeed { so_far, typed_at: time.elapsed() };
    }
    if typed.so_far.is_some() && (is_entered || time.elapsed() > typed.typed_at + PAUSE) {
        pending.seed = typed.so_far.take();
    }
}
