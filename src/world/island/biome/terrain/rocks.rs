//! Stacks and arches, where the sea has cut into high ground, and caves in steep hillsides.

use glam::IVec2;

use super::land::{Claim, Land};
use crate::world::island::landform::Zone;
use crate::world::island::search::best;
use crate::world::math::{Rng, Side, around, cells_between, white_noise};

const STACK_STEPS: [i32; 2] = [7, 21];
const LOWEST_ARCH_STEPS: i32 = 13;
/// The voxels of sea under an arch.
const ARCH_SPAN: i32 = 3;
const CAVE_HEADROOM_STEPS: i32 = 6;
const CAVE_LENGTH: i32 = 7;

/// The highest ground within a few voxels.
fn height_near(land: &Land, at: IVec2) -> i32 {
    cells_between(at - 4, at + 4)
        .filter(|&near| !land.at(near).was_sea)
        .map(|near| land.height(near))
        .max()
        .unwrap_or(0)
}

fn is_open_water(land: &Land, at: IVec2) -> bool {
    land.is_free(at) && land.height(at) == 0
}

pub fn raise_stack(land: &mut Land, rng: &mut Rng) {
    let salt = rng.salt();
    let suits = |&at: &IVec2| {
        (2.0..4.0).contains(&land.offshore(at))
            && cells_between(at - 1, at + 2).all(|near| is_open_water(land, near))
    };
    let score = |at: IVec2| (height_near(land, at).min(15) as f32 + white_noise(at, salt) * 9.0, at);
    let Some(corner) = best(land.places().filter(suits).map(score)) else { return };
    let tallest =
        height_near(land, corner).clamp(STACK_STEPS[0], STACK_STEPS[1]) + rng.between(0.0, 5.0) as i32;
    for at in cells_between(corner, corner + 1) {
        land.claim(at, tallest - (white_noise(at, salt).powi(2) * 6.0) as i32, Claim::Blocked);
    }
}

/// Throws a span of rock from a headland to a pillar in the sea. Its foot can be climbed, so an island whose
/// summit would be lower has none.
pub fn raise_arch(land: &mut Land, summit: IVec2, rng: &mut Rng) {
    if land.height(summit) < LOWEST_ARCH_STEPS {
        return;
    }
    let salt = rng.salt();
    // An arch is two voxels wide. Step 0 is on the land, and the last two are the pillar.
    let cells = |at: IVec2, way: IVec2, step: i32| [at + way * step, at + way * step + way.perp()];
    let candidates = land
        .places()
        .filter(|&at| land.inland(at) == 1.0)
        .flat_map(|at| Side::ALL.map(|side| (at, side.outwards())));
    let suits = |&(at, way): &(IVec2, IVec2)| {
        [-1, 0].into_iter().flat_map(|step| cells(at, way, step)).all(|foot| land.is_free_and_dry(foot))
            && (1..=ARCH_SPAN + 2)
                .flat_map(|step| cells(at, way, step))
                .all(|under| is_open_water(land, under))
    };
    let score = |(at, way): (IVec2, IVec2)| (land.height(at) as f32 + white_noise(at, salt) * 3.0, (at, way));
    let Some((root, way)) = best(candidates.filter(suits).map(score)) else { return };
    let top = land.height(root).max(LOWEST_ARCH_STEPS);
    for step in -1..=ARCH_SPAN + 2 {
        let from_middle = (step - (ARCH_SPAN + 1) / 2).abs();
        let crest = top + 2 - from_middle * from_middle * 2 / 3;
        for at in cells(root, way, step) {
            if (1..=ARCH_SPAN).contains(&step) {
                land.claim(at, 0, Claim::Blocked);
                land.change(at, |column| column.roof = Some((top - 2 - from_middle * 3, crest)));
            } else {
                land.claim(
                    at,
                    land.height(at).max(crest - (white_noise(at, salt) * 4.0) as i32),
                    Claim::Blocked,
                );
            }
        }
    }
}

pub struct Cave {
    pub mouth: IVec2,
    pub end: IVec2,
}

/// Digs straight into a hillside, to a small chamber. Where the hill is too low for a roof, the way is open.
pub fn dig_cave(land: &mut Land, rng: &mut Rng) -> Option<Cave> {
    let salt = rng.salt();
    let dug = |mouth: IVec2, way: IVec2| {
        let passage = (0..CAVE_LENGTH).map(move |step| mouth + way * step);
        let chamber = (CAVE_LENGTH - 3..CAVE_LENGTH).map(move |step| mouth + way * step + way.perp());
        passage.chain(chamber)
    };
    let candidates = land.places().flat_map(|at| Side::ALL.map(|side| (at, side.outwards())));
    let scored = candidates.filter_map(|(mouth, way)| {
        let ceiling = land.height(mouth) + CAVE_HEADROOM_STEPS;
        let is_deep = |at: IVec2| land.height(at) > ceiling;
        let is_enclosed = |at: IVec2| is_deep(at) && around(at).all(|beside| land.height(beside) >= ceiling);
        let suits = dug(mouth, way).skip(CAVE_LENGTH as usize - 3).all(is_enclosed)
            && dug(mouth, way).chain([mouth - way]).all(|at| land.is_free_and_dry(at))
            && (land.height(mouth - way) - land.height(mouth)).abs() <= 1;
        let roofed = suits.then(|| dug(mouth, way).filter(|&at| is_deep(at)).count())?;
        Some((roofed as f32 - ceiling as f32 * 0.4 + white_noise(mouth, salt) * 3.0, (mouth, way)))
    });
    let (mouth, way) = best(scored)?;
    let floor = land.height(mouth);
    for at in dug(mouth, way) {
        let roof = Some((floor + CAVE_HEADROOM_STEPS, land.height(at))).filter(|(bottom, top)| top > bottom);
        land.claim(at, floor, Claim::Clear);
        land.change(at, |column| {
            (column.roof, column.zone) = (roof, if roof.is_some() { Zone::Cave } else { Zone::Trail })
        });
    }
    // The walls must not be dug away for a path.
    for wall in dug(mouth, way).skip(2).flat_map(around) {
        if land.is_free(wall) {
            land.claim(wall, land.height(wall), Claim::Blocked);
        }
    }
    Some(Cave { mouth, end: mouth + way * (CAVE_LENGTH - 1) })
}
