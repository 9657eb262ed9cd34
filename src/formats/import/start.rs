//! Where to start in an imported map that does not say.

use glam::{IVec2, Vec2};

use crate::world::math::{Array2, around, centre_of};

/// The open cell nearest to the middle of the walls, preferring one that has two open neighbours.
pub fn open_cell_amid_walls(walls: &Array2<bool>) -> Option<Vec2> {
    let is_open = |at: &IVec2| walls.get(*at) == Some(false);
    let solid: Vec<_> = walls.places().filter(|at| !is_open(at)).collect();
    let middle = solid.iter().sum::<IVec2>() / solid.len().max(1) as i32;
    let cost = |&at: &IVec2| (around(at).filter(is_open).count() < 2, at.distance_squared(middle));
    walls.places().filter(is_open).min_by_key(cost).map(centre_of)
}
