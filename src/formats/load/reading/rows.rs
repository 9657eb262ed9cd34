//! Rectangles written as rows of text: maps, pictures and the layers of a model.

use glam::UVec2;

use super::values::not_a_colour;
use crate::canvas::Colour;
use crate::formats::load::loader::Loader;
use crate::formats::load::positions::{RowSpans, RowsField};
use crate::formats::ron::{Located, Problem, Span};

/// Separates the frames of a picture. It is not a pixel.
pub const FRAME_DIVIDER: char = '|';

/// Rows that have been parsed and measured, but whose letters have no meaning yet.
pub struct Rows {
    pub size: UVec2,
    written: RowSpans,
    rows: Vec<String>,
    divided: bool,
}

impl Rows {
    /// `what` names the rectangle in messages, as in "the map". If `divided`, each `|` is skipped.
    pub fn read(
        loader: &mut Loader,
        field: RowsField,
        what: &str,
        longest_side: usize,
        divided: bool,
    ) -> Option<Self> {
        let too_large =
            |size, unit| Problem::error(format!("{what} has {size} {unit}, and the limit is {longest_side}"));
        let (rows, written): (Vec<String>, _) =
            (loader.value(Located::at(field.span))?, RowSpans::new(field));
        if rows.len() > longest_side {
            return loader.fail(field.span, too_large(rows.len(), "rows"));
        }
        let widths: Vec<_> = rows.iter().map(|text| letters(text, divided).count()).collect();
        if let Some(widest) = widths.iter().position(|&width| width > longest_side) {
            let row = written.row(&loader.sources, widest);
            return loader.fail(row.span, too_large(widths[widest], "columns"));
        }
        // The commonest width is taken as right, so that a slip in the first row is blamed on that row.
        let mut counts = vec![0; longest_side + 1];
        widths.iter().for_each(|&width| counts[width] += 1);
        let Some(width) =
            widths.iter().rev().copied().filter(|&width| width > 0).max_by_key(|&width| counts[width])
        else {
            return loader.fail(field.span, Problem::error(format!("{what} is empty")));
        };
        let ragged = rows.iter().zip(&widths).enumerate().filter(|(_, (_, own))| **own != width);
        for (index, (text, own)) in ragged {
            let row = written.row(&loader.sources, index);
            let first_odd =
                letters(text, divided).nth(width).map_or(text.chars().count(), |(index, _)| index);
            let problem = Problem::error(format!("this row is {own} wide, and the others are {width}"));
            loader.report(loader.letter_in(row, first_odd), problem.help("rows must be of equal length"));
        }
        Some(Self { size: UVec2::new(width as u32, rows.len() as u32), written, rows, divided })
    }

    /// Each letter in reading order, with where it is in the rectangle.
    pub fn letters(&self) -> impl Iterator<Item = (UVec2, char)> {
        self.rows.iter().zip(0..).flat_map(move |(text, y)| {
            letters(text, self.divided)
                .zip(0..self.size.x)
                .map(move |((_, letter), x)| (UVec2::new(x, y), letter))
        })
    }

    pub fn span_of(&self, loader: &Loader, at: UVec2) -> Span {
        let (field, text) = (self.written.row(&loader.sources, at.y as usize), &self.rows[at.y as usize]);
        loader.letter_in(field, letters(text, self.divided).nth(at.x as usize).map_or(0, |(index, _)| index))
    }

    /// Visits each colour, skipping `.`. Reports the first letter in each row that is neither.
    pub fn for_each_colour(&self, loader: &mut Loader, mut visit: impl FnMut(UVec2, Colour)) {
        let mut reported_row = None;
        for (at, letter) in self.letters().filter(|(_, letter)| *letter != '.') {
            match Colour::from_char(letter) {
                Some(colour) => visit(at, colour),
                None if reported_row.replace(at.y) == Some(at.y) || loader.has_given_up() => {}
                None => {
                    let problem =
                        not_a_colour(letter).help("colours are 0 to 9 and a to v, and `.` is nothing");
                    let span = self.span_of(loader, at);
                    loader.report(span, problem);
                }
            }
        }
    }
}

fn letters(text: &str, divided: bool) -> impl Iterator<Item = (usize, char)> {
    text.chars().enumerate().filter(move |&(_, letter)| !(divided && letter == FRAME_DIVIDER))
}
