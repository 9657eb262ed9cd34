//! Where a level's map is in its file.

use std::fmt;

use glam::IVec2;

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
