//! Edits a rectangle that is written as rows of letters: a map, a picture or a layer of a model.

use std::collections::BTreeMap;
use std::ops::Range;

use glam::IVec2;

use super::address::Address;
use super::draft::Draft;
use super::encoding::Splice;
use super::layout;
use crate::authoring::edit::refusal::{Edited, Refusal};
use crate::authoring::tree::Brackets;
use crate::formats::load::FRAME_DIVIDER;
use crate::formats::ron::{Quoted, written_letters};
use crate::world::math::Array2;

/// How much a rectangle grows to the west and north, and to the east and south.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Margins {
    pub before: IVec2,
    pub after: IVec2,
}

pub struct WrittenRows<'a> {
    text: &'a str,
    brackets: &'a Brackets,
    rows: Vec<Row>,
    pub letters: Array2<char>,
}

struct Row {
    literal: Range<usize>,
    letters: Vec<char>,
    /// The index in `letters` of each column. They differ where a picture's frames are divided.
    columns: Vec<usize>,
}

impl<'a> WrittenRows<'a> {
    pub fn at(draft: &'a Draft, address: &Address) -> Edited<Self> {
        Self::read(draft, address, None).ok_or_else(Refusal::out_of_date)
    }

    pub fn of_picture(draft: &'a Draft, address: &Address) -> Edited<Self> {
        Self::read(draft, address, Some(FRAME_DIVIDER)).ok_or_else(Refusal::out_of_date)
    }

    fn read(draft: &'a Draft, address: &Address, skipped: Option<char>) -> Option<Self> {
        let (text, brackets) = (draft.text(), draft.value(address)?.brackets.as_ref()?);
        let rows = brackets.entries.iter().map(|entry| {
            let literal = entry.value.as_ref()?.range.clone();
            let letters: Vec<_> = ron::from_str::<String>(&text[literal.clone()]).ok()?.chars().collect();
            let columns = (0..letters.len()).filter(|&index| Some(letters[index]) != skipped).collect();
            Some(Row { literal, letters, columns })
        });
        let rows: Vec<_> = rows.collect::<Option<_>>()?;
        let width = rows.first()?.columns.len();
        rows.iter().all(|row| row.columns.len() == width).then(|| {
            let letters = Array2::from_fn(IVec2::new(width as i32, rows.len() as i32), |at| {
                let row = &rows[at.y as usize];
                row.letters[row.columns[at.x as usize]]
            });
            Self { text, brackets, rows, letters }
        })
    }

    /// Replaces single letters. A place outside the rectangle is ignored.
    pub fn set(&self, letters: impl IntoIterator<Item = (IVec2, char)>) -> Vec<Splice> {
        let mut by_row = BTreeMap::<usize, BTreeMap<usize, char>>::new();
        for (at, letter) in letters {
            if self.letters.get(at).is_some_and(|old| old != letter) {
                let column = self.rows[at.y as usize].columns[at.x as usize];
                by_row.entry(at.y as usize).or_default().insert(column, letter);
            }
        }
        let edits = |(y, letters): (usize, BTreeMap<usize, char>)| {
            let edits = letters.into_iter().map(|(index, letter)| (index..index + 1, letter.into()));
            self.edit_row(&self.rows[y], edits.collect())
        };
        by_row.into_iter().flat_map(edits).collect()
    }

    /// Adds rows and columns. `fill` is given each new place, counted from the old corner.
    pub fn grow(&self, Margins { before, after }: Margins, fill: impl Fn(IVec2) -> char) -> Vec<Splice> {
        let size = self.letters.size();
        let run = |columns: Range<i32>, y| columns.map(|x| fill(IVec2::new(x, y))).collect::<String>();
        let whole_rows = |rows: Range<i32>| -> Vec<_> {
            rows.map(|y| Quoted(&run(-before.x..size.x + after.x, y)).to_string()).collect()
        };
        let mut splices = Vec::new();
        if before.y > 0 {
            splices.push(layout::prepend(self.text, &self.brackets.entries[0], &whole_rows(-before.y..0)));
        }
        for (row, y) in self.rows.iter().zip(0..) {
            let end = row.letters.len();
            let edits = vec![(0..0, run(-before.x..0, y)), (end..end, run(size.x..size.x + after.x, y))];
            splices.extend(self.edit_row(row, edits));
        }
        if after.y > 0 {
            splices.extend(layout::append(self.text, self.brackets, &whole_rows(size.y..size.y + after.y)));
        }
        splices
    }

    /// `edits` replace ranges of the row's letters, and are in order.
    fn edit_row(&self, row: &Row, edits: Vec<(Range<usize>, String)>) -> Vec<Splice> {
        let literal = &self.text[row.literal.clone()];
        let is_raw = literal.starts_with('r');
        // A raw string has no escapes, so one that is to hold a quote is written again as an ordinary one.
        if is_raw && (row.letters.contains(&'"') || edits.iter().any(|(_, new)| new.contains('"'))) {
            let mut letters = row.letters.clone();
            edits.into_iter().rev().for_each(|(range, new)| _ = letters.splice(range, new.chars()));
            let text = Quoted(&String::from_iter(letters)).to_string();
            return vec![Splice { range: row.literal.clone(), text }];
        }
        let starts: Vec<_> =
            written_letters(literal).map(|letter| row.literal.start + letter.start).collect();
        let splice = |(range, new): (Range<usize>, String)| Splice {
            range: starts[range.start]..starts[range.end],
            text: if is_raw { new } else { new.replace('\\', r"\\").replace('"', r#"\""#) },
        };
        edits.into_iter().map(splice).collect()
    }
}
