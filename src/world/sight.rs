//! What a line of sight meets, and where that is written.

use std::fmt;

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

/// Where a level's map is in its file.
#[derive(Debug, Default)]
pub struct MapText {
    pub file_name: String,
    pub rows: Vec<RowText>,
}

#[derive(Debug)]
pub struct RowText {
    pub line: usize,
    pub first_column: usize,
    /// The cells that are written as an escape, and how many more letters each takes.
    pub escapes: Vec<(usize, usize)>,
}

impl MapText {
    /// `FILE:LINE:COLUMN`.
    pub fn place_of(&self, cell: IVec2) -> Option<impl fmt::Display> {
        let (row, x) = (self.rows.get(cell.y as usize)?, cell.x as usize);
        let extra: usize =
            row.escapes.iter().filter(|(index, _)| *index < x).map(|(_, letters)| letters).sum();
        Some(format!("{}:{}:{}", self.file_name, row.line, row.first_column + x + extra))
    }
}
