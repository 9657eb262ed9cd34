//! The cells that a ray crosses, in order (the DDA). Walls, voxel props and shadows all use it.

use std::ops::Range;

use glam::{IVec2, Vec2};

use super::cells::Side;
use crate::canvas::{at_least, at_most};

/// The multiples of `direction` between which a ray is inside a rectangle that reaches from zero to `extent`.
#[inline]
pub fn crossing(extent: Vec2, origin: Vec2, direction: Vec2) -> Option<Range<f32>> {
    let (enters, leaves) = crossings_of_sides(extent, origin, direction);
    Some(at_least(enters.x, enters.y)..at_most(leaves.x, leaves.y))
        .filter(|inside| inside.end > at_least(inside.start, 0.0))
}

/// For each axis, where a ray comes between the rectangle's two sides, and where it leaves.
#[inline]
fn crossings_of_sides(extent: Vec2, origin: Vec2, direction: Vec2) -> (Vec2, Vec2) {
    let (low, high) = (-origin / direction, (extent - origin) / direction);
    let is_forwards = low.cmplt(high);
    (Vec2::select(is_forwards, low, high), Vec2::select(is_forwards, high, low))
}

#[derive(Clone, Copy, Debug)]
pub struct GridWalk {
    /// The cell that the ray is in.
    pub cell: IVec2,
    /// How far along the ray it came in, as a multiple of its direction.
    pub distance: f32,
    came_along_x: bool,
    step: IVec2,
    /// The distance at which the ray meets the next grid line on each axis.
    next: Vec2,
    /// The distance between grid lines on each axis.
    across: Vec2,
}

impl GridWalk {
    #[inline]
    pub fn new(origin: Vec2, cell: IVec2, direction: Vec2) -> Self {
        let backwards = direction.cmplt(Vec2::ZERO);
        let across = direction.recip().abs();
        let corner = cell.as_vec2();
        let to_line = Vec2::select(backwards, origin - corner, corner + 1.0 - origin);
        Self {
            cell,
            distance: 0.0,
            came_along_x: false,
            step: IVec2::select(backwards, IVec2::NEG_ONE, IVec2::ONE),
            next: Vec2::select(direction.cmpeq(Vec2::ZERO), Vec2::INFINITY, to_line * across),
            across,
        }
    }

    /// Starts at the first cell that the ray meets in a grid of `size`, wherever it comes from.
    #[inline]
    pub fn within(size: IVec2, origin: Vec2, direction: Vec2) -> Option<Self> {
        let extent = size.as_vec2();
        if origin.cmpge(Vec2::ZERO).all() && origin.cmplt(extent).all() {
            return Some(Self::new(origin, origin.as_ivec2(), direction));
        }
        let (enters, leaves) = crossings_of_sides(extent, origin, direction);
        let distance = at_least(enters.x, enters.y);
        (distance >= 0.0 && distance < leaves.x && distance < leaves.y).then(|| {
            // One clamp covers both rounding and coming in through the far edge.
            let cell = (origin + direction * distance).as_ivec2().clamp(IVec2::ZERO, size - 1);
            Self { distance, came_along_x: enters.x > enters.y, ..Self::new(origin, cell, direction) }
        })
    }

    /// Steps along one axis only, so no ray slips between two cells that touch at a corner.
    #[inline]
    pub fn advance(&mut self) {
        self.came_along_x = self.next.x < self.next.y;
        if self.came_along_x {
            self.distance = self.next.x;
            self.next.x += self.across.x;
            self.cell.x += self.step.x;
        } else {
            self.distance = self.next.y;
            self.next.y += self.across.y;
            self.cell.y += self.step.y;
        }
    }

    /// The side of the current cell that the ray came in through.
    #[inline]
    pub fn side(&self) -> Side {
        match (self.came_along_x, self.step.x > 0, self.step.y > 0) {
            (true, true, _) => Side::West,
            (true, false, _) => Side::East,
            (false, _, true) => Side::North,
            (false, _, false) => Side::South,
        }
    }
}
