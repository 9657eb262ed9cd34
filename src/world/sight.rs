//! What a line of sight meets.

use glam::{IVec2, Vec2, Vec3};

use super::{Grid, GridWalk};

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
