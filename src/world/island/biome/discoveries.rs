//! What there is to do: a beacon to kindle on the summit, and things to find.

use glam::IVec2;

use super::recipe::{Biome, Find};
use super::scenery::{Purpose, Scenery};
use super::terrain::land::{Claim, Land};
use crate::world::island::search::best;
use crate::world::math::{Angle, Pose, Rng, cells_between, centre_of, white_noise};
use crate::world::story::Flag;

const MOST_FINDS: usize = 4;
/// The beacon has this many cells of level ground all round it.
const SUMMIT_REACH: i32 = 2;
/// A place of interest counts as this many cells farther from the other finds than it is.
const INTEREST_CELLS: f32 = 9.0;

/// Levels the highest ground, so that nothing stands above it, and returns its middle.
pub fn level_summit(land: &mut Land) -> IVec2 {
    let bulk = |at: IVec2| cells_between(at - 1, at + 1).map(|near| land.height(near)).sum::<i32>();
    let summit = land.places().max_by_key(|&at| bulk(at)).unwrap_or_default();
    let summit = summit.clamp(IVec2::splat(SUMMIT_REACH + 1), land.size() - SUMMIT_REACH - 2);
    let height = (bulk(summit) / 9).max(1);
    for at in land.places() {
        land.change(at, |column| column.height = column.height.min(height));
    }
    let is_on_top = |at: &IVec2| (*at - summit).length_squared() < 2 * SUMMIT_REACH * SUMMIT_REACH;
    for at in cells_between(summit - SUMMIT_REACH, summit + SUMMIT_REACH).filter(is_on_top) {
        land.claim(at, height, if at == summit { Claim::Blocked } else { Claim::Clear });
    }
    summit
}

pub fn place_beacon<'a>(
    biome: &'a Biome,
    summit: IVec2,
    prefix: &str,
    land: &Land,
    scenery: &mut Scenery<'a>,
) -> Option<Flag> {
    let flag = Flag(format!("{prefix}_light").into());
    scenery.fixture(&biome.fittings.beacon, centre_of(summit), Purpose::Beacon(flag.clone()), land);
    scenery.sight(&biome.fittings.fire, summit, Some(&flag), land);
    biome.fittings.beacon.thing.as_ref().and(Some(flag))
}

/// Cells that can be walked to from `start`, far from it and from each other. Places of interest come first.
pub fn hiding_places(
    biome: &Biome,
    [start, summit]: [IVec2; 2],
    interests: &[IVec2],
    land: &Land,
    rng: &mut Rng,
) -> Vec<IVec2> {
    let (reachable, salt) = (land.reachable_from(start), rng.salt());
    let mut places = vec![start, summit];
    for _ in 0..biome.finds.len().min(MOST_FINDS) {
        let scored = reachable.iter().filter(|at| !places.contains(at)).map(|&at| {
            let apart = places.iter().map(|&other| (at - other).as_vec2().length()).fold(14.0, f32::min);
            let interest = interests
                .iter()
                .position(|&place| place == at)
                .map_or(0.0, |rank| INTEREST_CELLS - rank.min(8) as f32 * 0.5);
            let is_under_rock = land.at(at).roof.is_some();
            (apart + interest * (1.0 + f32::from(is_under_rock)) + white_noise(at, salt) * 2.0, at)
        });
        places.extend(best(scored));
    }
    places.split_off(2)
}

pub fn place_finds<'a>(
    biome: &'a Biome,
    places: &[IVec2],
    prefix: &str,
    land: &Land,
    scenery: &mut Scenery<'a>,
    rng: &mut Rng,
) -> Vec<Flag> {
    let finds = biome.finds.iter().cycle().skip(rng.between(0.0, biome.finds.len() as f32) as usize);
    let place = |((&at, find), number): ((&IVec2, &'a Find), u32)| {
        let (flag, position) = (Flag(format!("{prefix}_find_{number}").into()), land.floor(centre_of(at)));
        scenery.thing(
            &find.thing,
            Pose { position, angle: Angle::EAST },
            Purpose::Find(flag.clone(), find.text.clone()),
        );
        scenery.sight(&biome.fittings.pennant, at, Some(&flag), land);
        flag
    };
    places.iter().zip(finds).zip(1..).map(place).collect()
}
