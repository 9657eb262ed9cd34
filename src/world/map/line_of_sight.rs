//! What a line of sight meets.

use glam::{IVec2, Vec2, Vec3};

use super::grid::{Grid, Stack};
use crate::world::math::{GridWalk, Pose, cell_of};

/// The first cell in which a line meets a block, and how far along `way` that is. It gains `slope` in
/// height for each cell that it goes.
pub fn first_block_hit(grid: &Grid, eye: Vec3, way: Vec2, slope: f32) -> Option<(IVec2, f32)> {
    let mut walk = GridWalk::within(grid.size(), eye.truncate(), way)?;
    loop {
        let (cell, near, stack) = (walk.cell, walk.distance, grid.stack_in(walk.cell)?);
        walk.advance();
        if has_block_between(stack, [near, walk.distance].map(|distance| eye.z + distance * slope)) {
            return Some((cell, near));
        }
    }
}

/// Whether the straight line between two points meets no block.
pub fn is_line_clear(grid: &Grid, from: Vec3, to: Vec3) -> bool {
    let mut walk = GridWalk::new(from.truncate(), cell_of(from.truncate()), (to - from).truncate());
    while walk.distance < 1.0 {
        let (near, stack) = (walk.distance, grid.stack_in(walk.cell));
        walk.advance();
        let heights = [near, walk.distance.min(1.0)].map(|share| from.lerp(to, share).z);
        if stack.is_some_and(|stack| has_block_between(stack, heights)) {
            return false;
        }
    }
    true
}

/// Like [`first_block_hit`], for a shut door of this `height`.
pub fn door_hit(door: Pose, height: f32, eye: Vec3, way: Vec2, slope: f32) -> Option<(IVec2, f32)> {
    let (normal, cell) = (door.angle.direction().perp(), cell_of(door.position.truncate()));
    let distance = (door.position - eye).truncate().dot(normal) / way.dot(normal);
    let met = eye + way.extend(slope) * distance;
    (distance > 0.0 && cell_of(met.truncate()) == cell && (0.0..height).contains(&(met.z - door.position.z)))
        .then_some((cell, distance))
}

fn has_block_between(stack: &Stack, [one, other]: [f32; 2]) -> bool {
    stack.blocks.iter().any(|block| block.top > one.min(other) && block.bottom <= one.max(other))
}
