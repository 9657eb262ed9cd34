//! How the world sounds from where the player stands.

use glam::{IVec2, Vec3};

use super::occlusion::occlusion;
use crate::world::map::Grid;
use crate::world::math::{Pose, cell_of, cells_between, centre_of};
use crate::world::physics::Collider;

const EARSHOT_CELLS: f32 = 5.0;
const SEA_EARSHOT_CELLS: i32 = 9;
/// Less than 1, so that a sound straight to one side is still heard in the other ear.
const WIDEST_PAN: f32 = 0.7;
/// The share of its loudness that a sound loses behind a wall, before it is dulled.
const WALL_LOSS: f32 = 0.6;

/// The player, and what may stand between them and a sound.
pub struct Listener<'a> {
    pub pose: Pose,
    pub grid: &'a Grid,
    pub doors: Vec<Collider<'a>>,
}

/// A sound's loudness, direction and muffling at the listener.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spatial {
    pub loudness: f32,
    /// From -1, left, to 1.
    pub pan: f32,
    /// From 0, clear, to 1, through a roof or a wall.
    pub muffling: f32,
}

impl Spatial {
    pub const CENTRED: Self = Self { loudness: 1.0, pan: 0.0, muffling: 0.0 };

    pub fn from_place(place: Vec3, listener: &Listener) -> Self {
        Self::through_walls(place, listener, EARSHOT_CELLS)
    }

    /// Like [`Self::from_place`], for a sound that carries across the level.
    pub fn from_distant_place(place: Vec3, listener: &Listener) -> Self {
        Self::through_walls(place, listener, EARSHOT_CELLS * 5.0)
    }

    /// Rain, which is more muffled the more [`shelter`](super::shelter) the listener has.
    pub fn rain(amount: f32, shelter: f32) -> Self {
        Self { loudness: amount.sqrt() * (1.0 - shelter * 0.35), pan: 0.0, muffling: shelter }
    }

    /// The sea, heard from the nearest open water.
    pub fn sea(listener: Pose, grid: &Grid, shelter: f32) -> Self {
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
        Self { loudness: spatial.loudness.sqrt(), pan: spatial.pan / 2.0, muffling: shelter }
    }

    fn through_walls(place: Vec3, listener: &Listener, earshot: f32) -> Self {
        let open = Self::at_offset(place - listener.pose.position, listener.pose, earshot);
        if open.loudness == 0.0 {
            return open;
        }
        let blocked = occlusion(listener.pose.position, place, listener.grid, &listener.doors);
        // High notes are lost sooner than loudness is.
        let muffling = blocked * (2.0 - blocked);
        Self { loudness: open.loudness * (1.0 - blocked * WALL_LOSS), muffling, ..open }
    }

    fn at_offset(offset: Vec3, listener: Pose, earshot: f32) -> Self {
        let nearness = (1.0 - offset.length() / earshot).max(0.0);
        let right = offset.truncate().dot(listener.angle.direction().perp()) / offset.length().max(1.0);
        Self { loudness: nearness * nearness, pan: right * WIDEST_PAN, muffling: 0.0 }
    }
}
