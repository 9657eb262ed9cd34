//! Switches and flickers lights. Each is a child of the thing that carries it.

use bevy::prelude::*;

use super::using::use_it;
use super::{LevelFlags, on_foot};
use crate::game::schedule::{Clock, Tick};
use crate::world::{LampId, Light};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, switch_lights.after(use_it).in_set(Tick::React).run_if(on_foot));
}

#[derive(Component)]
pub(super) struct CarriedLight {
    pub light: Light,
    pub lamp: LampId,
    pub shining: bool,
}

/// Whether a thing's own glowing colours glow: they go out with the last of its lights.
#[derive(Component, PartialEq)]
pub(super) struct Powered(pub bool);

pub(super) fn switch_lights(
    (clock, flags): (Res<Clock>, Res<LevelFlags>),
    mut carriers: Query<(&Children, &mut Powered)>,
    mut lights: Query<&mut CarriedLight>,
) {
    for (children, mut powered) in carriers.iter_mut().filter(|(children, _)| !children.is_empty()) {
        let mut any_shining = false;
        let mut carried = lights.iter_many_mut(children);
        while let Some(mut own) = carried.fetch_next() {
            let shining =
                flags.allow(&own.light.condition) && !own.light.is_sputtering(clock.ticks, own.lamp.0);
            // Writing only on a change keeps `staging` from placing every light every frame.
            if own.shining != shining {
                own.shining = shining;
            }
            any_shining |= shining;
        }
        powered.set_if_neq(Powered(any_shining));
    }
}
