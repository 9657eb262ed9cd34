//! The lamplight on each pixel. Sampling the lamps is the most costly work in a frame, so it is done at
//! every few rows of every other column, and at the edges of surfaces. The rest is interpolated.

use glam::{Vec2, Vec3A};

use crate::canvas::SIZE;
use crate::render::streets::gbuffer::{Column, Facing, GBuffer};
use crate::render::streets::perspective::Perspective;
use crate::render::streets::scene::StreetScene;
use crate::render::streets::shadows::Shadows;

const SAMPLE_ROWS: usize = 4;
/// Where a cell spans more pixels than this, half as many samples are enough.
const SPARSE_CELL_PIXELS: f32 = 20.0;
/// A greater change of depth is another surface, or one seen at too shallow an angle to interpolate.
const BLENDABLE_DEPTH: f32 = 0.45;
/// A greater change of light between two samples is taken to be a shadow's edge.
const SHADOW_EDGE_LIGHT: f32 = 0.2;

/// Red, green and blue in separate arrays, so that the loops over rows become vector instructions.
type Lamplight = [[f32; SIZE]; 3];

/// Gives each column's lamplight in turn, from right to left.
pub struct LamplightSweep<'a> {
    scene: &'a StreetScene<'a>,
    projection: &'a Perspective,
    gbuffer: &'a GBuffer,
    /// The last two columns that were sampled, which take turns.
    sampled: [Lamplight; 2],
    blended: Lamplight,
}

impl<'a> LamplightSweep<'a> {
    pub fn new(scene: &'a StreetScene<'a>, projection: &'a Perspective, gbuffer: &'a GBuffer) -> Self {
        Self { scene, projection, gbuffer, sampled: [[[0.0; SIZE]; 3]; 2], blended: [[0.0; SIZE]; 3] }
    }

    /// Even columns are sampled, and an odd one is blended from those beside it.
    pub fn column(&mut self, index: usize, shadows: &mut Shadows) -> &Lamplight {
        let Self { scene, projection, gbuffer, .. } = *self;
        let slot = |index: usize| index / 2 % 2;
        if index.is_multiple_of(2) {
            return &self.sampled[slot(index)];
        }
        let (left, right) = (index - 1, if index + 1 < SIZE { index + 1 } else { index - 1 });
        let (ray, column) = (projection.ray(left), &gbuffer.columns[left]);
        Sampler { scene, projection, shadows, ray, column }.sample_down(&mut self.sampled[slot(left)]);
        let neighbours = [left, right].map(|index| (&gbuffer.columns[index], &self.sampled[slot(index)]));
        let (ray, column) = (projection.ray(index), &gbuffer.columns[index]);
        Sampler { scene, projection, shadows, ray, column }.blend_across(neighbours, &mut self.blended);
        &self.blended
    }
}

struct Sampler<'a> {
    scene: &'a StreetScene<'a>,
    projection: &'a Perspective,
    shadows: &'a mut Shadows,
    ray: Vec2,
    column: &'a Column,
}

impl Sampler<'_> {
    fn sample(&mut self, row: usize) -> Vec3A {
        let point = self.projection.point(self.ray, row, self.column.depths[row]);
        self.shadows.lamplight(point, self.column.facings[row].normal(), self.scene)
    }

    fn sample_down(&mut self, light: &mut Lamplight) {
        *light = [[0.0; SIZE]; 3];
        let mut row = 0;
        while let Some(first) = (row..SIZE).find(|&row| self.column.facings[row] != Facing::SKY) {
            row = first;
            let mut value = self.sample(row);
            store(light, row, value);
            while let Some(end) = self.blendable_until(row) {
                let target = self.sample(end);
                self.fill_between((row, value), (end, target), light);
                (row, value) = (end, target);
            }
            row += 1;
        }
    }

    /// Fills the rows after one sample, up to the next. A jump between them is a shadow's edge, which
    /// further samples find.
    fn fill_between(
        &mut self,
        (row, mut value): (usize, Vec3A),
        (end, target): (usize, Vec3A),
        light: &mut Lamplight,
    ) {
        if end - row > 1 && (target - value).abs().max_element() > SHADOW_EDGE_LIGHT {
            let middle = row.midpoint(end);
            let middle = (middle, self.sample(middle));
            self.fill_between((row, value), middle, light);
            return self.fill_between(middle, (end, target), light);
        }
        let step = (target - value) / (end - row) as f32;
        for between in row + 1..end + 1 {
            value += step;
            store(light, between, value);
        }
    }

    /// The last row after `row`, up to the next sampled one, that shows the same surface.
    #[inline]
    fn blendable_until(&self, row: usize) -> Option<usize> {
        // Every column samples the same rows, or the edges of the bands would be ragged.
        let is_near = self.column.depths[row] * SPARSE_CELL_PIXELS < self.projection.focal;
        let interval = if is_near { SAMPLE_ROWS * 2 } else { SAMPLE_ROWS };
        let next_sampled = ((row | (interval - 1)) + 1).min(SIZE - 1);
        (row + 1..next_sampled + 1)
            .take_while(|&next| is_same_surface(self.column, row, self.column, next))
            .last()
    }

    /// Takes the mean of the neighbours that show the same surface, and samples where neither does.
    fn blend_across(&mut self, neighbours: [(&Column, &Lamplight); 2], light: &mut Lamplight) {
        let [(left_column, left), (right_column, right)] = neighbours;
        let mut is_alone = [false; SIZE];
        for (row, is_alone) in is_alone.iter_mut().enumerate() {
            let (has_left, has_right) = (
                is_same_surface(self.column, row, left_column, row),
                is_same_surface(self.column, row, right_column, row),
            );
            let right_share = 0.5 + if has_right { 0.5 } else { 0.0 } - if has_left { 0.5 } else { 0.0 };
            for channel in 0..3 {
                light[channel][row] =
                    left[channel][row] + (right[channel][row] - left[channel][row]) * right_share;
            }
            *is_alone = !has_left
                & !has_right
                & (self.column.facings[row] != Facing::SKY)
                & !self.column.texels[row].glows();
        }
        for row in (0..SIZE).filter(|&row| is_alone[row]) {
            store(light, row, self.sample(row));
        }
    }
}

#[inline]
fn is_same_surface(column: &Column, row: usize, other: &Column, other_row: usize) -> bool {
    (column.facings[row] == other.facings[other_row])
        & ((column.depths[row] - other.depths[other_row]).abs() < BLENDABLE_DEPTH)
}

#[inline]
fn store(light: &mut Lamplight, row: usize, value: Vec3A) {
    [light[0][row], light[1][row], light[2][row]] = value.to_array();
}
