//! Makes the level follow the flags: what is there, what is locked, and how far the power has got.

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;

use super::doors::Locked;
use super::lights::switch_lights;
use super::{CurrentLevel, on_foot};
use crate::game::journey::StoryFlags;
use crate::game::schedule::Tick;
use crate::world::level::Level;
use crate::world::story::{Condition, Flags, PowerSupply};

pub(super) fn plugin(app: &mut App) {
    let follow_flags = |world: &mut World| world.run_schedule(FollowFlags);
    app.add_systems(FollowFlags, (come_and_go, lock_doors, spread_power, switch_lights).chain())
        .add_systems(FixedUpdate, follow_flags.in_set(Tick::React).run_if(on_foot));
}

/// It runs each tick, and once as a level is spawned, so that the first frame is right.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct FollowFlags;

/// What is not there is not seen, heard, bumped into or used.
#[derive(Component, PartialEq)]
pub struct Present(pub bool);

#[derive(Component)]
pub struct PresentWhile(pub Condition);

#[derive(Resource, Deref)]
pub struct Mains(PowerSupply);

impl Mains {
    /// Power that is on already has long since spread.
    pub fn new(level: &Level, flags: &Flags) -> Self {
        let is_on = level.story.power.as_ref().is_none_or(|power| flags.allow(&power.condition));
        Self(if is_on { PowerSupply::Everywhere } else { PowerSupply::Nowhere })
    }
}

fn come_and_go(flags: Res<StoryFlags>, mut things: Query<(&PresentWhile, &mut Present)>) {
    for (condition, mut present) in &mut things {
        present.set_if_neq(Present(flags.allow(&condition.0)));
    }
}

fn lock_doors(flags: Res<StoryFlags>, mut doors: Query<&mut Locked>) {
    for mut locked in &mut doors {
        locked.now = !flags.allow(&locked.lock.condition);
    }
}

fn spread_power(level: Res<CurrentLevel>, flags: Res<StoryFlags>, mut mains: ResMut<Mains>) {
    if let Some(power) = &level.story.power {
        mains.0 = power.advance(mains.0, flags.allow(&power.condition), level.grid.size().as_vec2());
    }
}
