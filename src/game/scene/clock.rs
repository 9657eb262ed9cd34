//! The time since the scene began, in ticks.

use bevy::prelude::*;

use crate::game::schedule::{Step, Tick};
use crate::world::math::{TICK_SECONDS, TICKS_PER_SECOND};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Clock>().add_systems(FixedUpdate, count_tick.in_set(Tick::Begin));
}

/// Without this plugin, every frame shows the last tick exactly.
pub(super) fn interpolation_plugin(app: &mut App) {
    app.add_systems(Update, place_between_ticks.in_set(Step::Interpolate));
}

#[derive(Resource)]
pub struct Clock {
    pub ticks: u32,
    /// Where this frame falls between the last two ticks, from 0 to 1.
    pub blend: f32,
}

impl Default for Clock {
    fn default() -> Self {
        Self { ticks: 0, blend: 1.0 }
    }
}

impl Clock {
    /// The time for animations. It wraps each hour, before an `f32` loses precision.
    pub fn seconds(&self) -> f32 {
        ((self.ticks % (3600 * TICKS_PER_SECOND)) as f32 + self.blend - 1.0).max(0.0) * TICK_SECONDS
    }
}

fn count_tick(mut clock: ResMut<Clock>) {
    clock.ticks += 1;
}

fn place_between_ticks(time: Res<Time<Fixed>>, mut clock: ResMut<Clock>) {
    clock.blend = time.overstep_fraction();
}
