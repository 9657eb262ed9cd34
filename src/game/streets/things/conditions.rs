//! Makes the level follow the flags: what is there, what is locked, and how far the power has got.

use bevy::prelude::*;

use super::lights::{Electricity, lights_may_change, switch_lights};
use crate::game::scene::{LevelAsset, StoryFlags, handle_changed};
use crate::game::schedule::{Load, LoadScene, Tick, on_foot};
use crate::game::streets::components::{Locked, Present, PresentWhile};
use crate::game::streets::level::CurrentLevel;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        (
            (show_and_hide_things, lock_doors).chain().run_if(resource_changed::<StoryFlags>),
            spread_power,
            switch_lights.run_if(lights_may_change),
        )
            .chain()
            .in_set(Tick::React)
            .run_if(on_foot),
    )
    // A new or reloaded level needs them all, whatever has changed, and before its first frame.
    .add_systems(
        LoadScene,
        (show_and_hide_things, lock_doors, spread_power, switch_lights)
            .chain()
            .in_set(Load::Conditions)
            .run_if(handle_changed::<LevelAsset>),
    );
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
        let supply = power.advance(electricity.0, flags.allow(&power.condition), level.grid.size().as_vec2());
        electricity.set_if_neq(Electricity(supply));
    }
}
