//! How much roof there is between the listener and the weather.

use glam::{IVec2, Vec2, Vec3};

use crate::world::map::STANDING_HEIGHT;
use crate::world::math::{Side, cells_between};
use crate::world::physics::CollisionWorld;

/// The spacing of the points that are tried overhead. All lie within the body, so a wall beside it is no roof.
const SAMPLE_SPACING_CELLS: f32 = 0.125;
const SAMPLE_RADIUS_CELLS: f32 = 0.01;
/// The shelter of a roof that is open on every side.
const CANOPY_SHELTER: f32 = 0.6;

/// 0 under the sky, and 1 well indoors. Blocks, terrain and solid things all count.
pub fn shelter(feet: Vec3, world: &CollisionWorld) -> f32 {
    let is_covered = |offset: Vec2| {
        let point = feet.truncate() + offset;
        world.grid.stack_under(point).is_some()
            && (world.contacts(point, SAMPLE_RADIUS_CELLS).obstacles.iter())
                .any(|obstacle| obstacle.top > feet.z + STANDING_HEIGHT)
    };
    let samples = cells_between(IVec2::NEG_ONE, IVec2::ONE);
    let overhead = samples.filter(|at| is_covered(at.as_vec2() * SAMPLE_SPACING_CELLS)).count() as f32 / 9.0;
    let around = Side::ALL.iter().filter(|side| is_covered(side.outwards().as_vec2())).count() as f32 / 4.0;
    // Squaring makes something thin, such as a lamp's arm, count for little.
    overhead * overhead * (CANOPY_SHELTER + (1.0 - CANOPY_SHELTER) * around)
}
