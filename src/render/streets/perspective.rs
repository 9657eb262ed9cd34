//! The camera, and the projection between the map and the screen.
//!
//! "Depth" is distance along the view direction, not along a ray, which keeps walls straight.

use std::ops::Range;

use glam::{IVec2, Vec2, Vec3};

use super::row_mask::RowMask;
use super::scene::StreetScene;
use crate::canvas::{Frame, SIZE, at_least, at_most, fast_floor};
use crate::render::style::Style;
use crate::world::math::Angle;

const MIDDLE: f32 = SIZE as f32 / 2.0;
/// Depths are clamped to this, so that a camera that touches a wall does not divide by zero.
pub const NEAREST_DEPTH: f32 = 1e-4;

#[derive(Clone, Copy, Debug, Default)]
pub struct Viewpoint {
    pub eye: Vec3,
    pub heading: Angle,
    /// Degrees above the horizon. The picture slides rather than tilts, so walls stay upright.
    pub pitch: f32,
    pub field_of_view_degrees: f32,
}

impl Viewpoint {
    /// The ray through a point of the screen. `ray * depth` is the offset to the point at `depth`.
    pub fn ray_through(&self, pixel: IVec2) -> Vec3 {
        let (ahead, (focal, horizon)) = (self.heading.direction(), self.focal_and_horizon());
        (ahead + ahead.perp() * (pixel.x as f32 - MIDDLE) / focal)
            .extend((horizon - pixel.y as f32 - 0.5) / focal)
    }

    pub fn depth_of(&self, point: Vec3) -> f32 {
        (point - self.eye).truncate().dot(self.heading.direction())
    }

    /// Where a point lands, if it is in front.
    pub fn pixel_of(&self, point: Vec3) -> Option<Vec2> {
        let (focal, horizon) = self.focal_and_horizon();
        project(point - self.eye, self.heading.direction(), focal, horizon).map(|landed| landed.pixel)
    }

    fn focal_and_horizon(&self) -> (f32, f32) {
        let tan = |degrees: f32| libm::tan(f64::from(degrees).to_radians()) as f32;
        let focal = MIDDLE / tan(self.field_of_view_degrees / 2.0);
        (focal, MIDDLE + (focal * tan(self.pitch)).round())
    }
}

/// A rectangle of the map.
#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub low: Vec2,
    pub high: Vec2,
}

/// Where a point lands on the screen.
pub struct Projected {
    pub pixel: Vec2,
    pub depth: f32,
    /// Pixels to a cell at that depth.
    pub scale: f32,
}

pub struct Perspective {
    pub eye: Vec3,
    pub ahead: Vec2,
    /// Pixels to a cell at depth 1.
    pub focal: f32,
    /// The row boundary that is level with the eye.
    pub horizon: f32,
    /// The distance beyond which nothing is drawn.
    pub reach: f32,
    /// For each row, the height that its ray gains in a cell of depth.
    pub slopes: [f32; SIZE],
    /// For each row, the depth at which its ray has gained one cell of height.
    pub depths_per_rise: [f32; SIZE],
}

impl Perspective {
    pub fn new(view: &Viewpoint, scene: &StreetScene) -> Self {
        let (focal, horizon) = view.focal_and_horizon();
        let rises: [f32; SIZE] = std::array::from_fn(|row| horizon - (row as f32 + 0.5));
        let reach = match scene.style {
            Style::Full => scene.level.environment.fog.distance,
            Style::Plain | Style::Cutout => {
                (view.eye.truncate().abs() + scene.level.grid.size().as_vec2()).length() * 2.0
            }
        };
        Self {
            eye: view.eye,
            ahead: view.heading.direction(),
            focal,
            horizon,
            reach,
            slopes: rises.map(|rise| rise / focal),
            depths_per_rise: rises.map(|rise| focal / rise),
        }
    }

    /// A column's ray on the map. It is not normalised: `ray * depth` is the offset to the point at `depth`.
    #[inline]
    pub fn ray(&self, column: usize) -> Vec2 {
        self.ahead + self.ahead.perp() * ((column as f32 - MIDDLE) / self.focal)
    }

    /// The first row below the point that is `rise` above the eye, where a cell spans `scale` pixels.
    /// Surfaces that share an edge get the same row from this, so no seam opens between them.
    #[inline]
    pub fn row_below(&self, rise: f32, scale: f32) -> usize {
        let row = self.horizon + 0.499_9 - rise * scale;
        fast_floor(at_most(at_least(row, 0.0), SIZE as f32)) as usize
    }

    /// The rows that show the heights from `bottom` to `top`.
    #[inline]
    pub fn rows(&self, bottom: f32, top: f32, scale: f32) -> Range<usize> {
        self.row_below(top - self.eye.z, scale)..self.row_below(bottom - self.eye.z, scale)
    }

    /// The rows that can show the rises from `bottom` to `top`, anywhere between two scales.
    #[inline]
    pub fn rows_spanned(&self, bottom: f32, top: f32, [near, far]: [f32; 2]) -> Range<usize> {
        self.row_below(top, if top > 0.0 { near } else { far })
            ..self.row_below(bottom, if bottom < 0.0 { near } else { far })
    }

    /// The slope below which nothing shows in any of the `open` rows.
    #[inline]
    pub fn lowest_slope(&self, open: RowMask) -> f32 {
        open.extent().map_or(f32::MAX, |rows| self.slopes.get(rows.end).copied().unwrap_or(f32::MIN))
    }

    #[inline]
    pub fn scale_at(&self, depth: f32) -> f32 {
        self.focal / at_least(depth, NEAREST_DEPTH)
    }

    /// Where the point at `offset` from the eye lands, if it is in front.
    pub fn project(&self, offset: Vec3) -> Option<Projected> {
        project(offset, self.ahead, self.focal, self.horizon)
    }

    /// The columns that may show some of a circle on the map.
    pub fn columns_showing(&self, centre: Vec2, radius: f32) -> Range<usize> {
        let offset = centre - self.eye.truncate();
        let (depth, right) = (offset.dot(self.ahead), offset.dot(self.ahead.perp()));
        if depth < -radius || offset.length() - radius > self.reach {
            return 0..0;
        }
        let (near, far) = (self.scale_at(depth - radius), self.scale_at(depth + radius));
        let (left, right) = (right - radius, right + radius);
        let first = MIDDLE + at_most(left * near, left * far);
        let last = MIDDLE + at_least(right * near, right * far);
        Frame::clip(first as i32..(last + 1.0) as i32)
    }
}

#[inline]
fn project(offset: Vec3, ahead: Vec2, focal: f32, horizon: f32) -> Option<Projected> {
    let depth = offset.truncate().dot(ahead);
    (depth > NEAREST_DEPTH).then(|| {
        let (scale, right) = (focal / depth, offset.truncate().dot(ahead.perp()));
        let pixel = Vec2::new(MIDDLE + 0.5 + right * scale, horizon - offset.z * scale);
        Projected { pixel, depth, scale }
    })
}
