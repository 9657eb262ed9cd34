//! Boats and birds, which go round and round in both views.

use glam::{IVec2, Vec3};

use super::recipe::{Haunt, Life};
use super::scenery::{Purpose, Scenery};
use super::terrain::heights::{cells_in, steps_in};
use super::terrain::land::Land;
use crate::world::math::{Angle, Pose, Rng, cell_of, centre_of};
use crate::world::voxel::Sight;

const STOPS_PER_LAP: u32 = 12;
const FLOCK: u32 = 3;
/// Birds are drawn smaller than their voxels, or each would be the size of a house.
const BIRD_SCALE: f32 = 0.5;

pub fn add<'a>(
    life: &'a Life,
    [landing, summit]: [IVec2; 2],
    land: &Land,
    scenery: &mut Scenery<'a>,
    rng: &mut Rng,
) {
    if !rng.chance(life.chance) {
        return;
    }
    let middle = land.size().as_vec2() / 2.0;
    let built = land.places().filter(|&at| land.height(at) > 0 || !land.is_free(at));
    let shore = built.map(|at| centre_of(at).distance(middle)).fold(0.0, f32::max);
    let (centre, radius, count, scale) = match life.over {
        Haunt::Sea => (middle.extend(0.0), (shore + 2.5).min(middle.x + 5.0), 1, 1.0),
        Haunt::Summit => (land.top(summit) + Vec3::Z * 6.0, 7.0, FLOCK, BIRD_SCALE),
        Haunt::Landing => (centre_of(landing).extend(9.0), 5.0, FLOCK - 1, BIRD_SCALE),
    };
    let first_stop = rng.between(0.0, STOPS_PER_LAP as f32) as u32;
    for member in 0..count {
        let round = |stop: u32| {
            Angle::EAST.turned((first_stop + member * 2 + stop) as f32 * 360.0 / STOPS_PER_LAP as f32)
        };
        let pose = Pose { position: centre + Vec3::Z * (member * 2 % 3) as f32, angle: round(0) };
        if let Some(model) = &life.forms.model {
            scenery.sights.push(Sight { radius, speed: life.speed, scale, ..model.as_sight(pose) });
        }
        if let Some(name) = &life.forms.thing {
            let stops =
                (0..STOPS_PER_LAP).map(|stop| cell_of(centre.truncate() + round(stop).direction() * radius));
            let position = centre.truncate().extend(cells_in(steps_in(pose.position.z as i32)));
            scenery.thing(name, Pose { position, ..pose }, Purpose::Circles(stops.collect(), life.speed));
        }
    }
}
