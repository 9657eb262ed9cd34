//! Composes the first view: the sea to one side, a straight way ahead, and the summit against the sky.
//! The way is graded and kept clear, so that a player who only walks forwards keeps a view.

use glam::IVec2;

use super::paths::pave;
use super::terrain::land::{Claim, Land};
use crate::world::island::search::best;
use crate::world::math::{Angle, Pose, Rng, Side, white_noise};
use crate::world::voxel::LandingPlace;

const JETTY_CELLS: i32 = 5;
/// The way climbs a step at most this often.
const CELLS_PER_STEP: i32 = 2;
/// The summit should be within this angle of the way ahead, and this far off, in cells.
const SUMMIT_DEGREES: f32 = 18.0;
const SUMMIT_CELLS: f32 = 17.0;
/// A cutting costs no more than this for a cell, or every way on a steep island would skirt its coast.
const DEEPEST_CUT_COST: i32 = 20;
/// Landings are at least this share of the island's width apart.
const SPACING: f32 = 0.35;

#[derive(Clone, Copy)]
pub struct Approach {
    pub start: IVec2,
    pub way: IVec2,
    pub length: i32,
    pub is_jetty: bool,
}

impl Approach {
    pub fn cell(&self, ahead: i32, aside: i32) -> IVec2 {
        self.start + self.way * ahead + self.way.perp() * aside
    }

    /// How many degrees from the middle of the first view a place is.
    pub fn degrees_to(&self, at: IVec2) -> f32 {
        Angle::of(self.way.as_vec2()).turn_to(Angle::of((at - self.start).as_vec2())).abs()
    }

    /// Each cell of the way, with the height that it is graded to.
    fn profile<'a>(&'a self, land: &'a Land) -> impl Iterator<Item = (i32, i32)> + 'a {
        (0..self.length).scan((1, 0), |(height, stepped), ahead| {
            let wanted = land.height(self.cell(ahead, 0)).max(1);
            if wanted != *height && ahead - *stepped >= CELLS_PER_STEP {
                (*height, *stepped) = (*height + (wanted - *height).signum(), ahead);
            }
            Some((ahead, *height))
        })
    }

    /// `None` if it cannot be built.
    fn score(&self, land: &Land, summit: IVec2) -> Option<f32> {
        let is_sea = |ahead, aside| land.height(self.cell(ahead, aside)) == 0;
        let starts_well = match self.is_jetty {
            true => !is_sea(JETTY_CELLS, 0) && (-1..JETTY_CELLS).all(|ahead| is_sea(ahead, 0)),
            false => land.height(self.start) == 1 && land.inland(self.start) < 3.0,
        };
        if !starts_well {
            return None;
        }
        let (mut earthworks, mut last_height) = (0, 1);
        for (ahead, height) in self.profile(land) {
            for aside in -1..=1 {
                let at = self.cell(ahead, aside);
                land.is_free(at).then_some(())?;
                earthworks += match land.height(at) {
                    0 if self.is_jetty && ahead < JETTY_CELLS => 0,
                    0 => 16 - 13 * aside.abs(),
                    natural => {
                        (natural - height).pow(2).min(DEEPEST_CUT_COST)
                            + i32::from(!land.is_free_and_dry(at)) * 2
                    }
                };
            }
            last_height = height;
        }
        // A bank just past the end would fill the view there.
        let bank: i32 = (0..4)
            .map(|past| (land.height(self.cell(self.length + past, 0)) - last_height - 1 - past).max(0))
            .sum();
        // So would open water, and it would leave nothing to walk towards.
        let water = (0..6).filter(|past| is_sea(self.length + past, 0)).count();
        // From so low down the far sea is a sliver, and one step up hides what is beyond it.
        let flat = || (2..8).take_while(|&ahead| land.height(self.cell(ahead, 0)) <= 1);
        let sea_to = |side: i32| flat().filter(|&ahead| is_sea(ahead, side * (ahead + 1) / 2)).count();
        let sea_in_view = sea_to(-1).max(sea_to(1));
        Some(
            sea_in_view.min(3) as f32 * 12.0
                - earthworks as f32 * 0.15
                - (bank as f32 + water as f32 * 1.5)
                - (self.degrees_to(summit) - SUMMIT_DEGREES).max(0.0) * 1.2
                - (SUMMIT_CELLS - (summit - self.start).as_vec2().length()).max(0.0) * 2.0,
        )
    }

    /// Grades and clears the way. Its middle takes `claim`.
    pub fn build(&self, land: &mut Land, claim: Claim) {
        for (ahead, height) in self.profile(land).collect::<Vec<_>>() {
            pave(land, self.cell(ahead, 0), height, claim);
            for verge in [-1, 1].map(|aside| self.cell(ahead, aside)) {
                match land.is_free_and_dry(verge) {
                    true => land.claim(verge, height, Claim::Clear),
                    // Water beside the way stays open, for the view.
                    false => land.claim(verge, land.height(verge), Claim::Blocked),
                }
            }
        }
        for (aside, ahead) in
            [1, -1, 2, -2].into_iter().flat_map(|aside| (0..self.length).map(move |ahead| (aside, ahead)))
        {
            if land.height(self.cell(ahead, aside)) > 0 {
                land.open_up(self.cell(ahead, aside), 1);
            }
        }
    }

    pub fn place(&self, land: &Land) -> LandingPlace {
        const COMPASS: [&str; 8] =
            ["east", "north-east", "north", "north-west", "west", "south-west", "south", "south-east"];
        let bearing = Angle::of((self.start * 2 - land.size()).as_vec2()).turned(22.5).degrees();
        let name = if self.is_jetty {
            "the jetty".into()
        } else {
            format!("{} beach", COMPASS[bearing as usize / 45])
        };
        LandingPlace {
            name: name.into(),
            pose: Pose { position: land.top(self.start), angle: Angle::of(self.way.as_vec2()) },
        }
    }
}

/// The best approach that is like `wanted` in its length and kind, away from those that are `taken`.
pub fn choose(
    land: &Land,
    (length, is_jetty): (i32, bool),
    summit: IVec2,
    taken: &[Approach],
    rng: &mut Rng,
) -> Option<(f32, Approach)> {
    let (salt, spacing) = (rng.salt(), land.size().x as f32 * SPACING);
    let is_apart = |at: &IVec2| taken.iter().all(|other| (other.start - *at).as_vec2().length() > spacing);
    let approaches = land
        .places()
        .filter(is_apart)
        .flat_map(|start| Side::ALL.map(|side| Approach { start, way: side.outwards(), length, is_jetty }));
    best(approaches.filter_map(|approach| {
        let score = approach.score(land, summit)? + white_noise(approach.start, salt) * 4.0;
        Some((score, (score, approach)))
    }))
}
