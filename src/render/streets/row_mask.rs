//! A set of rows in one screen column, a bit each, such as those that nearer surfaces have left uncovered.

use std::ops::{BitAnd, BitOr, Not, Range};

use glam::{BVec4A, Vec4};

use crate::canvas::{SIZE, four};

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
    pub const NONE: Self = Self(0);

    /// The first row and each `interval` rows after it. The interval is a power of two.
    pub const fn every(interval: usize) -> Self {
        Self(u128::MAX / ((1 << interval) - 1))
    }

    /// The rows whose value `includes` accepts.
    #[inline]
    pub fn of<T: Copy>(values: &[T; SIZE], includes: impl Fn(T) -> bool) -> Self {
        // Multiplying by this gathers the lowest bits of eight bytes in the highest byte.
        const GATHER: u64 = 0x0102_0408_1020_4080;
        let (mut answers, mut bytes) = ([0; SIZE], [0; SIZE / 8]);
        for (answer, &value) in answers.iter_mut().zip(values) {
            *answer = u8::from(includes(value));
        }
        for (byte, eight) in bytes.iter_mut().zip(answers.as_chunks().0) {
            *byte = (u64::from_le_bytes(*eight).wrapping_mul(GATHER) >> 56) as u8;
        }
        Self(u128::from_le_bytes(bytes))
    }

    /// The rows of `range` that `includes` accepts. It is given the index of a group of four rows.
    #[inline]
    pub fn of_fours(range: Range<usize>, mut includes: impl FnMut(usize) -> BVec4A) -> Self {
        let groups = range.start / 4..range.end.min(SIZE).div_ceil(4);
        let bits = groups
            .clone()
            .rev()
            .fold(0_u128, |bits, group| bits << 4 | u128::from(includes(group).bitmask()));
        Self(bits.wrapping_shl(groups.start as u32 * 4)).within(range)
    }

    /// The rows of `range` whose depth is more than `near`.
    #[inline]
    pub fn beyond(near: f32, depths: &[f32; SIZE], range: Range<usize>) -> Self {
        Self::of_fours(range, |group| four(depths, group).cmpgt(Vec4::splat(near)))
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

    /// From its first row to its last.
    #[inline]
    pub fn extent(self) -> Option<Range<usize>> {
        (!self.is_empty()).then(|| self.0.trailing_zeros() as usize..SIZE - self.0.leading_zeros() as usize)
    }

    /// The same, a row lower.
    #[inline]
    pub fn lowered(self) -> Self {
        Self(self.0 << 1)
    }

    /// Each row, from the top.
    #[inline]
    pub fn rows(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            (!self.is_empty()).then(|| {
                let row = self.0.trailing_zeros() as usize % SIZE;
                self.0 &= self.0 - 1;
                row
            })
        })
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

impl BitAnd for RowMask {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for RowMask {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Not for RowMask {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0)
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

    #[test]
    fn a_mask_gives_back_the_rows_that_it_was_made_of() {
        let rows = [0, 7, 8, 9, 63, 64, 100, 127];
        let mask = RowMask::of(&std::array::from_fn(|row| row), |row| rows.contains(&row));
        assert_eq!(mask.rows().collect::<Vec<_>>(), rows);
        assert_eq!((mask & RowMask::every(8)).lowered().rows().collect::<Vec<_>>(), [1, 9, 65]);
    }
}
