//! Switches and flickers lights. Each is a child of the thing that carries it.

use bevy::prelude::*;

use super::Placed;
use super::conditions::{Mains, Present};
use crate::game::comfort::Comfort;
use crate::game::journey::StoryFlags;
use crate::game::schedule::Clock;
use crate::world::light::{LampId, Light};

#[derive(Component)]
pub struct CarriedLight {
    pub light: Light,
    pub lamp: LampId,
    pub shining: bool,
}

/// Whether a thing's own glowing colours glow: they go out with the power, or with the last of its lights.
#[derive(Component, PartialEq)]
pub struct Powered(pub bool);

/// Marks what a blackout does not put out.
#[derive(Component)]
pub struct OwnPower;

pub fn switch_lights(
    (clock, flags, mains, comfort): (Res<Clock>, Res<StoryFlags>, Res<Mains>, Res<Comfort>),
    mut things: Query<(&Placed, &Present, Has<OwnPower>, Option<&Children>, &mut Powered)>,
    mut lights: Query<&mut CarriedLight>,
) {
    for (placed, present, has_own_power, children, mut powered) in &mut things {
        let is_fed = present.0 && (has_own_power || mains.feeds(placed.now.position.truncate()));
        let children = children.map_or(&[][..], |children| children);
        let mut glows = is_fed && children.is_empty();
        let mut carried = lights.iter_many_mut(children);
        while let Some(mut own) = carried.fetch_next() {
            let sputters = !comfort.reduced_flicker && own.light.is_sputtering(clock.ticks, own.lamp.0);
            let shining = is_fed && flags.allow(&own.light.condition) && !sputters;
            // Writing only on a change keeps `staging` from placing every light every frame.
            if own.shining != shining {
                own.shining = shining;
            }
            glows |= shining;
        }
        powered.set_if_neq(Powered(glows));
    }
}
