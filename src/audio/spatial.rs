//! How the world sounds from where the player stands.

use glam::{IVec2, Vec2, Vec3};

use crate::world::map::{Grid, STANDING_HEIGHT};
use crate::world::math::{Pose, cell_of, cells_between, centre_of};

const EARSHOT_CELLS: f32 = 5.0;
const SEA_EARSHOT_CELLS: i32 = 9;
/// Less than 1, so that a sound straight to one side is still heard in the other ear.
const WIDEST_PAN: f32 = 0.7;

/// A sound's loudness, direction and muffling at the listener.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spatial {
    pub loudness: f32,
    /// From -1, left, to 1.
    pub pan: f32,
    /// From 0, clear, to 1, through a roof.
    pub muffling: f32,
}

impl Spatial {
    pub const CENTRED: Self = Self { loudness: 1.0, pan: 0.0, muffling: 0.0 };

    pub fn from_place(place: Vec3, listener: Pose) -> Self {
        Self::at_offset(place - listener.position, listener, EARSHOT_CELLS)
    }

    /// Like [`Self::from_place`], for a sound that carries across the level.
    pub fn from_distant_place(place: Vec3, listener: Pose) -> Self {
        Self::at_offset(place - listener.position, listener, EARSHOT_CELLS * 5.0)
    }

    /// Rain, which is more muffled the more roof there is around the listener.
    pub fn rain(amount: f32, listener: Pose, grid: &Grid) -> Self {
        let muffling = shelter(listener.position, grid);
        Self { loudness: amount.sqrt() * (1.0 - muffling * 0.35), pan: 0.0, muffling }
    }

    /// The sea, heard from the nearest open water.
    pub fn sea(listener: Pose, grid: &Grid) -> Self {
        let (feet, middle) = (listener.position, cell_of(listener.position.truncate()));
        let is_water = |&cell: &IVec2| {
            grid.stack_in(cell).is_some_and(|stack| {
                stack.water && grid.default_height(centre_of(cell)) <= stack.blocks[0].top
            })
        };
        let offsets = cells_between(middle - SEA_EARSHOT_CELLS, middle + SEA_EARSHOT_CELLS)
            .filter(is_water)
            .map(|cell| centre_of(cell) - feet.truncate());
        let Some(offset) = offsets.min_by(|a, b| a.length().total_cmp(&b.length())) else {
            return Self::default();
        };
        let spatial = Self::at_offset(offset.extend(0.0), listener, SEA_EARSHOT_CELLS as f32);
        // The sea is wide rather than a point, so it fades slowly and is never all in one ear.
        Self { loudness: spatial.loudness.sqrt(), pan: spatial.pan / 2.0, muffling: shelter(feet, grid) }
    }

    fn at_offset(offset: Vec3, listener: Pose, earshot: f32) -> Self {
        let nearness = (1.0 - offset.length() / earshot).max(0.0);
        let right = offset.truncate().dot(listener.angle.direction().perp()) / offset.length().max(1.0);
        Self { loudness: nearness * nearness, pan: right * WIDEST_PAN, muffling: 0.0 }
    }
}

/// 0 under the sky, and 1 well indoors.
fn shelter(feet: Vec3, grid: &Grid) -> f32 {
    let is_covered = |way: &Vec2| {
        grid.stack_under(feet.truncate() + *way).is_some_and(|stack| stack.top() > feet.z + STANDING_HEIGHT)
    };
    if !is_covered(&Vec2::ZERO) {
        return 0.0;
    }
    0.6 + 0.1
        * [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].iter().filter(|way| is_covered(way)).count() as f32
}
