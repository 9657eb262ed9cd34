//! Makes the level follow the flags: what is there, what is locked, and how far the power has got.

use bevy::prelude::*;

use super::lights::{Electricity, switch_lights};
use crate::game::scene::{LevelAsset, StoryFlags, handle_changed};
use crate::game::schedule::{Load, LoadScene, Tick, on_foot};
use crate::game::streets::components::{Locked, Present, PresentWhile};
use crate::game::streets::level::CurrentLevel;

pub(super) fn plugin(app: &mut App) {
    let follow_flags = || (show_and_hide_things, lock_doors, spread_power, switch_lights).chain();
    app.add_systems(FixedUpdate, follow_flags().in_set(Tick::React).run_if(on_foot))
        // Running them on a new level makes its first frame right.
        .add_systems(LoadScene, follow_flags().in_set(Load::Conditions).run_if(handle_changed::<LevelAsset>));
}

fn show_and_hide_things(flags: Res<StoryFlags>, mut things: Query<(&PresentWhile, &mut Present)>) {
    for (condition, mut present) in &mut things {
        present.set_if_neq(Present(flags.allow(&condition.0)));
    }
}

fn lock_doors(flags: Res<StoryFlags>, mut doors: Query<&mut Locked>) {
    for mut locked in &mut doors {
        locked.now = !flags.allow(&locked.lock.condition);
    }
}

fn spread_power(level: CurrentLevel, flags: Res<StoryFlags>, mut electricity: ResMut<Electricity>) {
    if let Some(power) = &level.story.power {
        electricity.0 =
            power.advance(electricity.0, flags.allow(&power.condition), level.grid.size().as_vec2());
    }
}
