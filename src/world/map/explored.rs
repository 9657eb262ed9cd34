//! The cells of a level that the player has seen, which are those that their map shows.

use glam::{IVec2, Vec2, Vec3};

use super::grid::Grid;
use crate::world::math::{Angle, Array2, GridWalk, around, cell_of};

const SIGHT_CELLS: f32 = 6.0;
const RAYS: u32 = 72;

#[derive(Clone, Debug, PartialEq)]
pub struct Explored(pub Array2<bool>);

impl Default for Explored {
    fn default() -> Self {
        Self(Array2::from_fn(IVec2::ZERO, |_| false))
    }
}

impl Explored {
    pub fn has(&self, cell: IVec2) -> bool {
        self.0.get(cell) == Some(true)
    }

    /// Adds what can be seen from `eye`, all round, up to and including the walls.
    pub fn look_around(&mut self, eye: Vec3, grid: &Grid) {
        // An edit may have changed the map's size.
        if self.0.size() != grid.size() {
            self.0 = Array2::from_fn(grid.size(), |cell| self.has(cell));
        }
        let is_open = |cell| grid.stack_in(cell).is_some_and(|stack| !stack.is_solid_at(eye.z));
        for ray in 0..RAYS {
            let way: Vec2 = Angle::EAST.turned(360.0 * ray as f32 / RAYS as f32).direction();
            let mut walk = GridWalk::new(eye.truncate(), cell_of(eye.truncate()), way);
            while walk.distance < SIGHT_CELLS && is_open(walk.cell) {
                self.0.set(walk.cell, true);
                around(walk.cell).filter(|&cell| !is_open(cell)).for_each(|wall| self.0.set(wall, true));
                walk.advance();
            }
        }
    }
}
