//! Where each row of a map or picture is written.

use std::cell::OnceCell;

use glam::UVec2;

use super::sources::Sources;
use crate::formats::ron::{Located, Span};

pub type RowsField = Located<Vec<Located<String>>>;

/// Finding the rows takes a second parse, so it is put off until a message needs one.
pub struct RowSpans {
    field: RowsField,
    rows: OnceCell<Vec<Located<String>>>,
}

impl RowSpans {
    pub fn new(field: RowsField) -> Self {
        Self { field, rows: OnceCell::new() }
    }

    /// Where a cell of a map is written.
    pub fn letter_at(&self, sources: &Sources, cell: UVec2) -> Span {
        sources.letter_in(self.row(sources, cell.y as usize), cell.x as usize)
    }

    pub fn row(&self, sources: &Sources, index: usize) -> Located<String> {
        let rows = self.rows.get_or_init(|| sources.parse(self.field).unwrap_or_default());
        rows.get(index).copied().unwrap_or(Located::at(self.field.span))
    }
}
