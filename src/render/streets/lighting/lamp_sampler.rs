//! Adds up the lamps' light at chosen rows of a column, four rows at a time.

use std::ops::Range;

use glam::{Mat4, Vec2, Vec3, Vec3A, Vec4};

use crate::canvas::{SIZE, at_least, at_most, lanes};
use crate::render::streets::gbuffer::Column;
use crate::render::streets::lamps::{FourPoints, Lamp, LampId};
use crate::render::streets::perspective::{Area, Perspective};
use crate::render::streets::row_mask::RowMask;
use crate::render::streets::scene::StreetScene;
use crate::render::streets::shadows::Shadows;

/// The light at some rows of a column, from the top.
pub struct Samples {
    count: usize,
    rows: [u8; SIZE + 4],
    light: [Vec4; SIZE],
}

impl Samples {
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (usize, Vec3A)> {
        let rows = self.rows[..self.count].iter().map(|&row| usize::from(row) % SIZE);
        rows.zip(self.light.iter().map(|&light| light.into()))
    }
}

pub struct LampSampler<'a> {
    scene: &'a StreetScene<'a>,
    pub projection: &'a Perspective,
    /// The shining lamps that may reach what is in view.
    lamps: Vec<(LampId, &'a Lamp)>,
    lit_columns: [bool; SIZE],
    points: [FourPoints; SIZE / 4],
    totals: [[Vec4; 3]; SIZE / 4],
    samples: Samples,
}

impl<'a> LampSampler<'a> {
    pub fn new(scene: &'a StreetScene<'a>, projection: &'a Perspective, seen: Area) -> Self {
        let (mut lamps, mut lit_columns) = (Vec::new(), [false; SIZE]);
        for (id, lamp) in scene.lamps.within(seen.low, seen.high).filter(|(_, lamp)| lamp.shining) {
            let columns = projection.columns_showing(lamp.position.truncate(), lamp.radius);
            if !columns.is_empty() {
                lamps.push((id, lamp));
                lit_columns[columns].fill(true);
            }
        }
        Self {
            scene,
            projection,
            lamps,
            lit_columns,
            points: [FourPoints::in_the_air(Vec3::ZERO); SIZE / 4],
            totals: [[Vec4::ZERO; 3]; SIZE / 4],
            samples: Samples { count: 0, rows: [0; SIZE + 4], light: [Vec4::ZERO; SIZE] },
        }
    }

    /// Whether a lamp may reach any of these columns.
    pub fn may_light(&self, columns: Range<usize>) -> bool {
        self.lit_columns[columns.start..columns.end.min(SIZE)].contains(&true)
    }

    /// `None` if no lamp reaches any of the `rows`, none of which may show the sky.
    pub fn sample(
        &mut self,
        index: usize,
        column: &Column,
        rows: RowMask,
        shadows: &mut Shadows,
    ) -> Option<&Samples> {
        if rows.is_empty() {
            return None;
        }
        let ray = self.projection.ray(index);
        let (nearest, farthest) = self.list(rows, column);
        let groups = self.samples.count.div_ceil(4);
        let (eye, length) = (self.projection.eye.truncate(), ray.length());
        let (way, nearest, farthest) = (ray / length, nearest * length, farthest * length);
        let mut is_lit = false;
        for next in 0..self.lamps.len() {
            let (id, lamp) = self.lamps[next];
            let offset = lamp.position.truncate() - eye;
            let closest = way * at_most(at_least(offset.dot(way), nearest), farthest);
            if !lamp.reaches(offset.distance_squared(closest)) {
                continue;
            }
            if !std::mem::replace(&mut is_lit, true) {
                self.place_points(ray, column);
            }
            shadows.add_lamplight((id, lamp), &self.points[..groups], &mut self.totals, self.scene);
        }
        is_lit.then(|| {
            for (light, &[red, green, blue]) in
                self.samples.light.as_chunks_mut().0.iter_mut().zip(&self.totals[..groups])
            {
                let Mat4 { x_axis, y_axis, z_axis, w_axis } =
                    Mat4::from_cols(red, green, blue, blue).transpose();
                *light = [x_axis, y_axis, z_axis, w_axis];
            }
            &self.samples
        })
    }

    /// Lists the rows, and gives the least and greatest of their depths.
    #[inline]
    fn list(&mut self, rows: RowMask, column: &Column) -> (f32, f32) {
        let (mut count, mut nearest, mut farthest) = (0, f32::MAX, 0.0);
        for row in rows.rows() {
            self.samples.rows[count] = row as u8;
            (nearest, farthest) =
                (at_most(nearest, column.depths[row]), at_least(farthest, column.depths[row]));
            count += 1;
        }
        // The last row fills up the last group.
        let last = self.samples.rows[count - 1];
        self.samples.rows[count..][..3].fill(last);
        self.samples.count = count;
        (nearest, farthest)
    }

    fn place_points(&mut self, ray: Vec2, column: &Column) {
        let (Perspective { eye, slopes, .. }, groups) = (self.projection, self.samples.count.div_ceil(4));
        let listed = &self.samples.rows.as_chunks::<4>().0[..groups];
        for ((points, total), rows) in self.points.iter_mut().zip(&mut self.totals).zip(listed) {
            let row = |lane: usize| usize::from(rows[lane]) % SIZE;
            let (depths, slopes) = (lanes(|lane| column.depths[row(lane)]), lanes(|lane| slopes[row(lane)]));
            let normal = |lane: usize| column.facings[row(lane)].normal().extend(0.0);
            let normals = Mat4::from_cols(normal(0), normal(1), normal(2), normal(3)).transpose();
            *points = FourPoints::new(
                [eye.x + ray.x * depths, eye.y + ray.y * depths, eye.z + slopes * depths],
                [normals.x_axis, normals.y_axis, normals.z_axis],
            );
            *total = [Vec4::ZERO; 3];
        }
    }
}
