//! Where each row of a page is, for both drawing and pointing.

use std::ops::Range;

use bevy::prelude::*;

use super::stack::{Cursor, Page};
use crate::canvas::SIZE;
use crate::canvas::text::LINE_HEIGHT;

pub const SIDE: i32 = SIZE as i32;
pub const LIST_ROWS: usize = 11;
pub const LIST_MARGIN: i32 = 8;
pub const LIST_WIDTH: i32 = SIDE - 2 * LIST_MARGIN;
/// The title page shows one choice at a time, on this row, to leave its scene in view.
pub const TITLE_ROW: i32 = SIDE - 14;
/// Where the arrows on either side of a value are, on the row that the mouse is over.
pub const LESS_ARROW_COLUMN: i32 = 82;
pub const MORE_ARROW_COLUMN: i32 = 117;
/// The columns that a centred choice takes.
pub const CHOICE_COLUMNS: Range<i32> = 24..104;

/// The rows of the page that the cursor is on.
#[derive(Clone, Copy)]
pub struct Layout {
    cursor: Cursor,
    count: usize,
}

impl Layout {
    pub fn new(cursor: Cursor, count: usize) -> Self {
        Self { cursor, count }
    }

    /// The rows that are in view.
    pub fn visible(self) -> Range<usize> {
        if self.cursor.page == Page::Title {
            return self.cursor.row..self.cursor.row + 1;
        }
        let first = self.cursor.scroll.min(self.count.saturating_sub(LIST_ROWS));
        first..self.count.min(first + LIST_ROWS)
    }

    pub fn top_of(self, row: usize) -> i32 {
        let first = match self.cursor.page {
            Page::Title => TITLE_ROW,
            Page::Pause => 29,
            Page::ReplaceSave => 65,
            Page::Options | Page::Credits | Page::Flags | Page::Controls(_) => 17,
        };
        first + (row - self.visible().start) as i32 * LINE_HEIGHT
    }

    pub fn row_at(self, pixel: IVec2) -> Option<usize> {
        let is_centred = matches!(self.cursor.page, Page::Pause | Page::ReplaceSave);
        let columns = if is_centred { CHOICE_COLUMNS } else { 0..SIDE };
        let is_under = |&row: &usize| (-1..LINE_HEIGHT - 1).contains(&(pixel.y - self.top_of(row)));
        self.visible().find(is_under).filter(|_| columns.contains(&pixel.x))
    }
}
