//! A set of rows in one screen column, a bit each: what nearer surfaces have left uncovered.

use std::ops::Range;

use glam::Vec4;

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
pub struct RowMask(u128);

impl RowMask {
    pub const ALL: Self = Self(u128::MAX);

    /// The rows of `range` whose depth is more than `near`. They are compared four at a time.
    #[inline]
    pub fn beyond(near: f32, depths: &[f32; SIZE], range: Range<usize>) -> Self {
        let fours = range.start / 4..range.end.div_ceil(4);
        let farther = |four: usize| Vec4::from(depths.as_chunks().0[four]).cmpgt(Vec4::splat(near)).bitmask();
        let bits = fours.clone().rev().fold(0_u128, |bits, four| bits << 4 | u128::from(farther(four)));
        Self(bits.wrapping_shl(fours.start as u32 * 4)).within(range)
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
        let mut open = RowMask::ALL;
        assert_eq!(open.take(60..70), RowMask::beyond(59.5, &std::array::from_fn(|row| row as f32), 57..70));
        assert_eq!(open.take(50..80).spans().collect::<Vec<_>>(), [50..60, 70..80]);
        assert_eq!(open.spans().collect::<Vec<_>>(), [0..50, 80..SIZE]);
    }
}
