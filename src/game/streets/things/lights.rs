//! Switches and flickers lights. Each is a child of the thing that carries it.

use bevy::prelude::*;

use crate::game::scene::{Clock, StoryFlags};
use crate::game::settings::Settings;
use crate::game::streets::components::{CarriedLight, InterpolatedPose, OwnPower, Powered, Present};
use crate::world::level::{Level, Light};
use crate::world::story::{Flags, PowerSupply};

/// A run condition: something that [`switch_lights`] depends on has changed. A thing's position matters only
/// while the power is spreading, and then [`Electricity`] changes on every tick.
pub fn lights_may_change(
    (clock, flags, settings): (Res<Clock>, Res<StoryFlags>, Res<Settings>),
    electricity: Option<Res<Electricity>>,
) -> bool {
    clock.ticks.is_multiple_of(Light::FLICKER_TICKS)
        || flags.is_changed()
        || settings.is_changed()
        || electricity.is_some_and(|electricity| electricity.is_changed())
}

pub fn switch_lights(
    (clock, flags, electricity, settings): (Res<Clock>, Res<StoryFlags>, Res<Electricity>, Res<Settings>),
    mut things: Query<(&InterpolatedPose, &Present, Has<OwnPower>, Option<&Children>, &mut Powered)>,
    mut lights: Query<&mut CarriedLight>,
) {
    for (placed, present, has_own_power, children, mut powered) in &mut things {
        let is_fed = present.0 && (has_own_power || electricity.reaches(placed.now.position.truncate()));
        let children = children.map_or(&[][..], |children| children);
        let mut glows = is_fed && children.is_empty();
        let mut carried = lights.iter_many_mut(children);
        while let Some(mut own) = carried.fetch_next() {
            let is_flickered_off =
                !settings.reduced_flicker && own.light.is_flickered_off(clock.ticks, own.lamp.0);
            let is_on = is_fed && flags.allow(&own.light.condition);
            let shining = is_on && !is_flickered_off;
            // Writing only on a change keeps `extract` from copying every light every frame.
            if (own.is_on, own.shining) != (is_on, shining) {
                (own.is_on, own.shining) = (is_on, shining);
            }
            glows |= shining;
        }
        powered.set_if_neq(Powered(glows));
    }
}

/// How far the level's power has spread.
#[derive(Resource, Deref, PartialEq)]
pub struct Electricity(pub PowerSupply);

impl Electricity {
    /// A level that is entered with its power on is lit at once.
    pub fn new(level: &Level, flags: &Flags) -> Self {
        let is_on = level.story.power.as_ref().is_none_or(|power| flags.allow(&power.condition));
        Self(if is_on { PowerSupply::Everywhere } else { PowerSupply::Nowhere })
    }
}
