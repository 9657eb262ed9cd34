//! The lamplight on each pixel. Sampling the lamps is the most costly work in a frame, so it is done at
//! every few rows of every other column, and at the edges of surfaces. The rest is interpolated.

use glam::{Vec3A, Vec4};

use super::lamp_sampler::{LampSampler, Samples};
use crate::canvas::{SIZE, four};
use crate::render::streets::gbuffer::{Column, GBuffer};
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
/// Facings are this far apart in a pixel's surface key, so that no depth makes one look like another.
const KEY_PER_FACING: f32 = 1024.0;
/// Interpolation may run on past the last row.
const PADDED_ROWS: usize = SIZE + SPARSE_SAMPLE_ROWS;

/// Red, green and blue in separate arrays, so that rows can be taken four at a time.
pub type Lamplight = [[f32; PADDED_ROWS]; 3];
pub const DARK: Lamplight = [[0.0; PADDED_ROWS]; 3];

/// For each pixel, its facing and depth in one number. Pixels with keys that are close show the same surface.
type SurfaceKeys = [f32; PADDED_ROWS];

struct SampledColumn {
    keys: SurfaceKeys,
    light: Lamplight,
}

/// Gives each column's lamplight in turn, from right to left.
pub struct LamplightSweep<'a> {
    sampler: LampSampler<'a>,
    gbuffer: &'a GBuffer,
    /// The depth up to which the sparse samples are enough.
    sparse_depth: f32,
    /// The last two columns that were sampled, which take turns.
    sampled: [SampledColumn; 2],
}

impl<'a> LamplightSweep<'a> {
    pub fn new(sampler: LampSampler<'a>, gbuffer: &'a GBuffer) -> Self {
        let sparse_depth = sampler.projection.focal / SPARSE_CELL_PIXELS;
        let sampled = [const { SampledColumn { keys: [0.0; PADDED_ROWS], light: DARK } }; 2];
        Self { sampler, gbuffer, sparse_depth, sampled }
    }

    /// Even columns are sampled, and an odd one is blended from those beside it.
    pub fn column(&mut self, index: usize, shadows: &mut Shadows, light: &mut Lamplight) {
        if index.is_multiple_of(2) {
            return *light = self.sampled[slot_of(index)].light;
        }
        self.sample_down(index - 1, shadows);
        self.blend_across(index, shadows, light);
    }

    fn sample_down(&mut self, index: usize, shadows: &mut Shadows) {
        let (column, SampledColumn { keys, light }) =
            (&self.gbuffer.columns[index], &mut self.sampled[slot_of(index)]);
        if !self.sampler.may_light(index.saturating_sub(1)..index + 2) {
            return *light = DARK;
        }
        fill_keys(column, keys);
        let surfaces = !column.sky_rows();
        let rows = rows_to_sample(column, keys, self.sparse_depth) & surfaces;
        let Some(samples) = self.sampler.sample(index, column, rows, shadows) else { return *light = DARK };
        let shadow_edges = interpolate(samples, light) & surfaces;
        self.sampler.sample(index, column, shadow_edges, shadows).inspect(|samples| store(samples, light));
    }

    /// Takes the mean of the neighbours that show the same surface, and samples where neither does.
    fn blend_across(&mut self, index: usize, shadows: &mut Shadows, light: &mut Lamplight) {
        let (column, mut keys) = (&self.gbuffer.columns[index], [0.0; PADDED_ROWS]);
        let surfaces = !column.sky_rows();
        let Some(rows) = surfaces.extent().filter(|_| self.sampler.may_light(index..index + 1)) else {
            return *light = DARK;
        };
        fill_keys(column, &mut keys);
        let left = &self.sampled[slot_of(index - 1)];
        let right = if index + 1 < SIZE { &self.sampled[slot_of(index + 1)] } else { left };
        let blended = RowMask::of_fours(rows, |group| {
            let is_like = |other: &SampledColumn| {
                (four(&keys, group) - four(&other.keys, group))
                    .abs()
                    .cmplt(Vec4::splat(BLENDABLE_DEPTH_ACROSS))
            };
            let (has_left, has_right) = (is_like(left), is_like(right));
            let share = Vec4::select(has_left & has_right, Vec4::splat(0.5), Vec4::ONE);
            let (of_left, of_right) =
                (Vec4::select(has_left, share, Vec4::ZERO), Vec4::select(has_right, share, Vec4::ZERO));
            for (channel, light) in light.iter_mut().enumerate() {
                let mean = four(&left.light[channel], group) * of_left
                    + four(&right.light[channel], group) * of_right;
                light.as_chunks_mut().0[group] = mean.to_array();
            }
            has_left | has_right
        });
        let alone = surfaces & !blended & !column.glowing_rows();
        self.sampler.sample(index, column, alone, shadows).inspect(|samples| store(samples, light));
    }
}

fn slot_of(column: usize) -> usize {
    column / 2 % 2
}

#[inline]
fn fill_keys(column: &Column, keys: &mut SurfaceKeys) {
    for ((key, facing), depth) in keys.iter_mut().zip(&column.facings).zip(&column.depths) {
        *key = f32::from(facing.index() as u8) * KEY_PER_FACING + depth;
    }
}

/// The regular rows, and the first and last of each surface.
#[inline]
fn rows_to_sample(column: &Column, keys: &SurfaceKeys, sparse_depth: f32) -> RowMask {
    let last_rows = !RowMask::of_fours(0..SIZE - 1, |group| {
        (four(keys, group) - four(&keys[1..], group)).abs().cmplt(Vec4::splat(BLENDABLE_DEPTH_DOWN))
    });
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
