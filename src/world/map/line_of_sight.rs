//! What a line of sight meets.

use glam::{IVec2, Vec2, Vec3};

use super::grid::Grid;
use crate::world::math::{GridWalk, Pose, cell_of};

/// The first cell in which a line meets a block, and how far along `way` that is. It gains `slope` in
/// height for each cell that it goes.
pub fn first_block_hit(grid: &Grid, eye: Vec3, way: Vec2, slope: f32) -> Option<(IVec2, f32)> {
    let mut walk = GridWalk::within(grid.size(), eye.truncate(), way)?;
    loop {
        let (cell, near, stack) = (walk.cell, walk.distance, grid.stack_in(walk.cell)?);
        walk.advance();
        let [enters, leaves] = [near, walk.distance].map(|distance| eye.z + distance * slope);
        if stack
            .blocks
            .iter()
            .any(|block| block.top > enters.min(leaves) && block.bottom <= enters.max(leaves))
        {
            return Some((cell, near));
        }
    }
}

/// Like [`first_block_hit`], for a shut door of this `height`.
pub fn door_hit(door: Pose, height: f32, eye: Vec3, way: Vec2, slope: f32) -> Option<(IVec2, f32)> {
    let (normal, cell) = (door.angle.direction().perp(), cell_of(door.position.truncate()));
    let distance = (door.position - eye).truncate().dot(normal) / way.dot(normal);
    let met = eye + way.extend(slope) * distance;
    (distance > 0.0 && cell_of(met.truncate()) == cell && (0.0..height).contains(&(met.z - door.position.z)))
        .then_some((cell, distance))
}
