//! The lamplight on each pixel. Sampling the lamps is the most costly work in a frame, so it is done at
//! every few rows of every other column, and at the edges of surfaces. The rest is interpolated.

use glam::{Vec3A, Vec4};

use super::lamp_sampler::{LampSampler, Samples};
use crate::canvas::SIZE;
use crate::render::streets::gbuffer::{Column, Facing, GBuffer};
use crate::render::streets::row_mask::RowMask;
use crate::render::streets::shadows::Shadows;

/// Every column samples the same rows, or the edges of the bands would be ragged.
const SAMPLE_ROWS: usize = 4;
const SPARSE_SAMPLE_ROWS: usize = 8;
/// Where a cell spans more pixels than this, the sparse samples are enough.
const SPARSE_CELL_PIXELS: f32 = 20.0;
/// A greater change of depth from one column or row to the next is another surface, or one that is seen at too
/// shallow an angle to interpolate.
const BLENDABLE_DEPTH_ACROSS: f32 = 0.45;
const BLENDABLE_DEPTH_DOWN: f32 = 0.15;
/// A greater change of light between two samples is taken to be a shadow's edge.
const SHADOW_EDGE_LIGHT: f32 = 0.2;

/// Red, green and blue in separate arrays, so that the loops over rows become vector instructions.
/// Interpolation may run on past the last row.
type Lamplight = [[f32; SIZE + SPARSE_SAMPLE_ROWS]; 3];
const DARK: Lamplight = [[0.0; SIZE + SPARSE_SAMPLE_ROWS]; 3];

/// Gives each column's lamplight in turn, from right to left.
pub struct LamplightSweep<'a> {
    sampler: LampSampler<'a>,
    gbuffer: &'a GBuffer,
    /// The depth up to which the sparse samples are enough.
    sparse_depth: f32,
    /// The last two columns that were sampled, which take turns.
    sampled: [Lamplight; 2],
    blended: Lamplight,
}

impl<'a> LamplightSweep<'a> {
    pub fn new(sampler: LampSampler<'a>, gbuffer: &'a GBuffer) -> Self {
        let sparse_depth = sampler.projection.focal / SPARSE_CELL_PIXELS;
        Self { sampler, gbuffer, sparse_depth, sampled: [DARK; 2], blended: DARK }
    }

    /// Even columns are sampled, and an odd one is blended from those beside it.
    pub fn column(&mut self, index: usize, shadows: &mut Shadows) -> &Lamplight {
        if self.sampler.is_dark() {
            return &DARK;
        }
        if index.is_multiple_of(2) {
            return &self.sampled[slot_of(index)];
        }
        self.sample_down(index - 1, shadows);
        self.blend_across(index, shadows);
        &self.blended
    }

    fn sample_down(&mut self, index: usize, shadows: &mut Shadows) {
        let (column, light) = (&self.gbuffer.columns[index], &mut self.sampled[slot_of(index)]);
        let surfaces = !column.sky_rows();
        let rows = rows_to_sample(column, self.sparse_depth) & surfaces;
        let Some(samples) = self.sampler.sample(index, column, rows, shadows) else { return *light = DARK };
        let shadow_edges = interpolate(samples, light) & surfaces;
        self.sampler.sample(index, column, shadow_edges, shadows).inspect(|samples| store(samples, light));
    }

    /// Takes the mean of the neighbours that show the same surface, and samples where neither does.
    fn blend_across(&mut self, index: usize, shadows: &mut Shadows) {
        let (left, right) = (index - 1, if index + 1 < SIZE { index + 1 } else { index - 1 });
        let (columns, light) = (&self.gbuffer.columns, &mut self.blended);
        let (column, left_column, right_column) = (&columns[index], &columns[left], &columns[right]);
        let (left, right) = (&self.sampled[slot_of(left)], &self.sampled[slot_of(right)]);
        let mut is_alone = [false; SIZE];
        for (row, is_alone) in is_alone.iter_mut().enumerate() {
            let is_like = |other: &Column| {
                (column.facings[row] == other.facings[row])
                    & ((column.depths[row] - other.depths[row]).abs() < BLENDABLE_DEPTH_ACROSS)
            };
            let (has_left, has_right) = (is_like(left_column), is_like(right_column));
            let right_share = 0.5 + if has_right { 0.5 } else { 0.0 } - if has_left { 0.5 } else { 0.0 };
            let share = if has_left | has_right { 1.0 } else { 0.0 };
            for channel in 0..3 {
                light[channel][row] =
                    (left[channel][row] + (right[channel][row] - left[channel][row]) * right_share) * share;
            }
            *is_alone =
                !has_left & !has_right & (column.facings[row] != Facing::SKY) & !column.texels[row].glows();
        }
        self.sampler
            .sample(index, column, RowMask::of(&is_alone), shadows)
            .inspect(|samples| store(samples, light));
    }
}

fn slot_of(column: usize) -> usize {
    column / 2 % 2
}

/// The regular rows, and the first and last of each surface.
#[inline]
fn rows_to_sample(column: &Column, sparse_depth: f32) -> RowMask {
    let mut is_last = [true; SIZE];
    for (row, is_last) in is_last[..SIZE - 1].iter_mut().enumerate() {
        *is_last = (column.facings[row] != column.facings[row + 1])
            | ((column.depths[row] - column.depths[row + 1]).abs() >= BLENDABLE_DEPTH_DOWN);
    }
    let last_rows = RowMask::of(&is_last);
    let far_rows = RowMask::beyond(sparse_depth, &column.depths, 0..SIZE);
    let regular_rows =
        const { RowMask::every(SPARSE_SAMPLE_ROWS) } | const { RowMask::every(SAMPLE_ROWS) } & far_rows;
    regular_rows | last_rows | last_rows.lowered()
}

/// Fills the rows from each sample to the next. Returns the rows in which a shadow's edge must lie.
#[inline]
fn interpolate(samples: &Samples, light: &mut Lamplight) -> RowMask {
    const STEPS: [Vec4; SPARSE_SAMPLE_ROWS / 4] =
        [Vec4::new(0.0, 1.0, 2.0, 3.0), Vec4::new(4.0, 5.0, 6.0, 7.0)];
    let mut shadow_edges = RowMask::NONE;
    let mut samples = samples.iter().peekable();
    while let Some((row, value)) = samples.next() {
        let (next_row, next_value) = samples.peek().copied().unwrap_or((row + 1, value));
        let change = next_value - value;
        if change.abs().cmpgt(Vec3A::splat(SHADOW_EDGE_LIGHT)).any() {
            shadow_edges = shadow_edges | RowMask::ALL.within(row + 1..next_row);
        }
        // Always writing as many rows as the widest gap needs no branch. The next sample overwrites the excess.
        let step = change / (next_row - row) as u8 as f32;
        for (channel, light) in light.iter_mut().enumerate() {
            for (rows, steps) in light[row..][..SPARSE_SAMPLE_ROWS].as_chunks_mut().0.iter_mut().zip(STEPS) {
                *rows = (value[channel] + steps * step[channel]).to_array();
            }
        }
    }
    shadow_edges
}

fn store(samples: &Samples, light: &mut Lamplight) {
    for (row, value) in samples.iter() {
        [light[0][row], light[1][row], light[2][row]] = value.to_array();
    }
}
