//! Whole-number cells of any grid, and their sides.

use glam::{IVec2, Vec2};

pub fn cell_of(point: Vec2) -> IVec2 {
    point.floor().as_ivec2()
}

pub fn centre_of(cell: IVec2) -> Vec2 {
    cell.as_vec2() + 0.5
}

/// The cells of a rectangle, both corners included, in reading order.
pub fn cells_between(first: IVec2, last: IVec2) -> impl Iterator<Item = IVec2> {
    (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| IVec2::new(x, y)))
}

/// The eight places around `at`.
pub fn around(at: IVec2) -> impl Iterator<Item = IVec2> {
    cells_between(at - 1, at + 1).filter(move |&other| other != at)
}

/// A side of a cell or voxel, named by the way that it faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    East,
    North,
    West,
    South,
}

impl Side {
    pub const ALL: [Self; 4] = [Self::East, Self::North, Self::West, Self::South];

    pub fn outwards(self) -> IVec2 {
        [IVec2::X, IVec2::NEG_Y, IVec2::NEG_X, IVec2::Y][self as usize]
    }
}
