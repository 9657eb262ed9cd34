//! A set of rows in one screen column, a bit each: what nearer surfaces have left uncovered.

use std::ops::Range;

use crate::canvas::SIZE;

/// `BEFORE[n]` has the first `n` bits set. Looking it up is quicker than a 128-bit shift.
static BEFORE: [u128; SIZE + 1] = {
    let mut masks = [u128::MAX; SIZE + 1];
    let mut row = 0;
    while row < SIZE {
        masks[row] = (1 << row) - 1;
        row += 1;
    }
    masks
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Rows(u128);

impl Rows {
    pub const ALL: Self = Self(u128::MAX);

    /// The rows of `range` that pass `test`.
    #[inline]
    pub fn passing(range: Range<usize>, test: impl Fn(usize) -> bool) -> Self {
        let start = range.start as u32;
        Self(range.rev().fold(0_u128, |bits, row| bits << 1 | u128::from(test(row))).wrapping_shl(start))
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn within(self, range: Range<usize>) -> Self {
        Self(self.0 & BEFORE[range.end] & !BEFORE[range.start])
    }

    /// Removes and returns the rows in `range`.
    #[inline]
    pub fn take(&mut self, range: Range<usize>) -> Self {
        let taken = self.within(range);
        self.0 ^= taken.0;
        taken
    }

    /// The unbroken stretches, from the top.
    #[inline]
    pub fn spans(mut self) -> impl Iterator<Item = Range<usize>> {
        std::iter::from_fn(move || {
            (!self.is_empty()).then(|| {
                let start = self.0.trailing_zeros() as usize;
                let end = (self.0 | BEFORE[start]).trailing_ones() as usize;
                self.0 &= !BEFORE[end];
                start..end
            })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn taking_rows_leaves_the_stretches_around_them() {
        let mut open = Rows::ALL;
        assert_eq!(open.take(60..70), Rows::passing(0..SIZE, |row| (60..70).contains(&row)));
        assert_eq!(open.take(50..80).spans().collect::<Vec<_>>(), [50..60, 70..80]);
        assert_eq!(open.spans().collect::<Vec<_>>(), [0..50, 80..SIZE]);
    }
}
