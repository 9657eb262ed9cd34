//! Streams, which run only downhill from a spring to the sea, with a pool under their highest fall.

use glam::IVec2;

use super::land::Land;
use crate::world::island::landform::Zone;
use crate::world::island::search::{best, cheapest_way};
use crate::world::math::{Array2, Rng, cells_between, value_noise, white_noise};

const FALL_STEPS: i32 = 3;
/// A spring is at least this far from any other stream, in voxels.
const SPRING_SPACING: f32 = 10.0;

/// Returns the middle of its pool, if it has a fall.
pub fn carve(land: &mut Land, rng: &mut Rng) -> Option<IVec2> {
    let (salt, top) = (rng.salt(), land.places().map(|at| land.height(at)).max()?);
    let to_stream = Array2::distances(land.size(), |at| land.at(at).zone == Zone::Stream);
    let springs =
        land.places().filter(|&at| land.is_free_and_dry(at) && to_stream.get(at) > Some(SPRING_SPACING));
    let spring = best(springs.map(|at| {
        let off_height = (land.height(at) as f32 - top as f32 * 0.7).abs();
        (land.inland(at).min(12.0) * 0.4 - off_height + white_noise(at, salt) * 4.0, at)
    }))?;
    let course = way_to_water(land, spring, salt)?;

    let (mut level, mut highest_fall) = (land.height(spring) - 1, None);
    for &at in &course {
        let bed = (land.height(at) - 1).min(level).max(1);
        // A small drop is saved up for a fall, as long as the stream stays between its banks.
        let bed = if level - bed < FALL_STEPS && land.height(at) >= level { level.max(1) } else { bed };
        if level - bed >= FALL_STEPS && land.inland(at) > 2.5 {
            highest_fall = highest_fall.max(Some((level - bed - bed / 3, at.to_array())));
        }
        level = bed;
        flood(land, at, level);
    }
    let pool = IVec2::from(highest_fall?.1);
    for at in cells_between(pool - 1, pool + 1) {
        if land.is_free_and_dry(at) && (0..=FALL_STEPS).contains(&(land.height(at) - land.height(pool))) {
            flood(land, at, land.height(pool));
        }
    }
    Some(pool)
}

fn flood(land: &mut Land, at: IVec2, level: i32) {
    land.change(at, |column| (column.height, column.zone) = (level, Zone::Stream));
}

/// The way from `spring` to the sea or another stream that keeps lowest, with noise to make it wind.
fn way_to_water(land: &Land, spring: IVec2, salt: u32) -> Option<Vec<IVec2>> {
    let is_water = |at: IVec2| land.height(at) == 0 || land.at(at).zone == Zone::Stream;
    let mut course = cheapest_way(land.size(), spring, is_water, |at, next| {
        let climb = (land.height(next) - land.height(at)).max(0);
        let winding = (value_noise(next.as_vec2() / 3.0, salt) * 12.0) as i32;
        land.is_free(next).then_some(climb * 40 + land.height(next) + winding)
    })?;
    course.pop();
    Some(course)
}
