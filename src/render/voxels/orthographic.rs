//! Where each voxel's square lands, and which of two squares is in front.
//!
//! "The article" is the PICO-8 voxel tutorial whose picture `--plain` reproduces exactly.

use glam::{IVec2, IVec3, Vec2, Vec3};

use super::framing::Framing;
use crate::canvas::{SIZE, fast_floor, floored};
use crate::render::style::Style;
use crate::world::math::{Angle, Side};
use crate::world::player::{ARTICLE_PITCH_DEGREES, OrbitView};
use crate::world::voxel::{Face, Faces};

const MIDDLE: f32 = SIZE as f32 / 2.0;
/// The article's 16 voxels span 64 pixels.
const ARTICLE_PIXELS: f32 = 64.0;
/// The room that a model is fitted into, at the pitch that it opens with.
const ROOM_PIXELS: Vec2 = Vec2::new(122.0, 100.0);
pub const OPENING_PITCH_DEGREES: f32 = 25.0;
const HORIZON_BEYOND_VOXELS: f32 = 6.0;
/// Depths are ranked in whole steps, so many to a voxel.
const DEPTH_STEPS: f32 = 4096.0;

/// The pixels from `start` up to `end`. Those from `shoulder` down are the voxel's side.
#[derive(Clone, Copy, Debug)]
pub struct Square {
    pub start: IVec2,
    pub end: IVec2,
    pub shoulder: i32,
}

pub struct Orthographic {
    /// Pixels to a voxel.
    pub unit: f32,
    /// The model's directions that point to the right of the screen, and along the ground at the camera.
    pub right: Vec2,
    pub towards: Vec2,
    /// Pixels down the screen for a voxel `towards` the camera.
    depth_pixels: f32,
    /// Where the middle of the voxel at the origin lands.
    origin: Vec2,
    across: Vec3,
    down: Vec3,
    /// From the middle of a voxel to its square's corners, and down to its shoulder.
    reach: [Vec2; 2],
    shoulder: f32,
    /// Of two squares on one pixel, the one whose position has the greater dot product with this shows.
    rank: IVec3,
    /// The faces that are turned to the camera.
    pub facing: Faces,
    pub is_article: bool,
}

impl Orthographic {
    pub fn new(framing: Framing, view: &OrbitView, jolt: IVec2, style: Style) -> Self {
        let Vec2 { x: cos, y: sin } = view.angle.cos_sin().as_vec2();
        let (right, towards) = (Vec2::new(cos, -sin), Vec2::new(sin, cos));
        let tilt = Angle::EAST.turned(view.pitch).cos_sin().as_vec2();
        let size = framing.size.as_vec3();
        let is_article = style == Style::Plain && view.pitch == ARTICLE_PITCH_DEGREES;
        let (unit, centre) = match style {
            Style::Plain => (ARTICLE_PIXELS / size.max_element(), size / 2.0),
            Style::Full | Style::Cutout => (fitted_unit(framing), framing.centre()),
        };
        let unit = view.zoom * unit;
        let (across_pixels, depth_pixels, layer_pixels) = match is_article {
            true => (unit * 0.9975, unit * 0.3, unit),
            false => (unit, unit * tilt.y, unit * tilt.x),
        };
        let (across, down) =
            ((right * across_pixels).extend(0.0), (towards * depth_pixels).extend(-layer_pixels));
        let middle = centre - 0.5;
        let origin = MIDDLE + Vec2::Y * 2.0 + view.pan * view.zoom + jolt.as_vec2()
            - Vec2::new(middle.dot(across), middle.dot(down));
        let facing = Face::sides(|side| side.outwards().as_vec2().dot(towards) > 0.0) | Face::Top;

        // A square is the box around its cube, so squares leave no holes where cubes would leave none.
        let spread = cos.abs() + sin.abs();
        let half = Vec2::new(unit * spread, depth_pixels * spread + layer_pixels) / 2.0;
        let (mut reach, shoulder) = ([0.5 - half, 0.5 + half], 0.5 + half.y - layer_pixels);
        let mut rank = ((towards * tilt.x).extend(tilt.y) * DEPTH_STEPS).round().as_ivec3();
        if is_article {
            // The 0.001 keeps right angles off a rounding edge.
            let corner = Vec2::new(0.0, 0.001) - unit / 2.0;
            reach = [corner, corner + unit.ceil()];
            rank = article_order(view.angle, framing.size);
        }
        Self {
            unit,
            right,
            towards,
            depth_pixels,
            origin,
            across,
            down,
            reach,
            shoulder,
            rank,
            facing,
            is_article,
        }
    }

    /// Where a point of the model lands, with `at` in voxels from the middle of the voxel at the origin.
    #[inline]
    pub fn pixel(&self, at: Vec3) -> Vec2 {
        self.origin + Vec2::new(at.dot(self.across), at.dot(self.down))
    }

    #[inline]
    pub fn square(&self, at: IVec3) -> Square {
        let middle = self.pixel(at.as_vec3());
        let start = floored(middle + self.reach[0]);
        Square {
            start,
            end: floored(middle + self.reach[1]).max(start + 1),
            shoulder: fast_floor(middle.y + self.shoulder),
        }
    }

    /// The square of a voxel that is off the grid and `scale` times the size, with its rank.
    pub fn loose_square(&self, at: Vec3, scale: f32) -> (Square, i32) {
        let middle = self.pixel(at);
        let [start, end] = self.reach.map(|reach| floored(middle + (reach - 0.5) * scale + 0.5));
        let shoulder = fast_floor(middle.y + (self.shoulder - 0.5) * scale + 0.5).max(start.y + 1);
        (Square { start, end: end.max(start + 1), shoulder }, at.dot(self.rank.as_vec3()) as i32)
    }

    /// The two sides that can face the camera, left then right, and the left one's share of a square.
    pub fn visible_sides(&self) -> ([Side; 2], f32) {
        let most = |way: Vec2| {
            let lean = |side: &Side| side.outwards().as_vec2().dot(way);
            Side::ALL.into_iter().max_by(|a, b| lean(a).total_cmp(&lean(b))).unwrap_or(Side::South)
        };
        // Leaning a little to the camera settles the tie when one side is seen head-on.
        let sides = [-0.99, 0.99].map(|across| most(self.towards + self.right * across));
        let [left, right] = sides.map(|side| side.outwards().as_vec2().dot(self.towards));
        (sides, left / (left + right))
    }

    /// The row at which the sea ends: a little behind the model, since this view has no true horizon.
    pub fn horizon(&self, framing: Framing) -> i32 {
        let middle = framing.middle - 0.5;
        self.pixel((middle - self.towards * (framing.radius + HORIZON_BEYOND_VOXELS)).extend(-0.5)).y as i32
    }

    /// Where a row's first pixel meets the ground under the layer `floor`, in voxels from the model's corner,
    /// and the step to the next pixel.
    pub fn ground_along(&self, row: usize, floor: i32) -> (Vec2, Vec2) {
        let offset = Vec2::new(0.5, row as f32 + 0.5) - self.pixel(Vec3::Z * floor as f32 - 0.5);
        // At a pitch of zero the ground has no depth on screen, so a minimum avoids dividing by zero.
        let forwards = offset.y / self.depth_pixels.max(self.unit * 0.02);
        (self.right * offset.x / self.unit + self.towards * forwards, self.right / self.unit)
    }

    #[inline]
    pub fn rank(&self, at: IVec3) -> i32 {
        at.dot(self.rank)
    }
}

/// Where a point shows on the screen. It is in voxels from the model's corner.
pub fn pixel_of(point: Vec3, framing: Framing, view: &OrbitView) -> Vec2 {
    Orthographic::new(framing, view, IVec2::ZERO, Style::Full).pixel(point - 0.5)
}

fn fitted_unit(Framing { layers, radius, .. }: Framing) -> f32 {
    let tilt = Angle::EAST.turned(OPENING_PITCH_DEGREES).cos_sin().as_vec2();
    (ROOM_PIXELS / Vec2::new(radius * 2.0, layers as f32 * tilt.x + radius * 2.0 * tilt.y)).min_element()
}

/// The article's loops as a rank: layers from the bottom, then x, then y, each running towards the camera.
fn article_order(angle: Angle, size: IVec3) -> IVec3 {
    let degrees = angle.degrees();
    let x_way = if degrees > 180.0 { -1 } else { 1 };
    let y_way = if degrees > 90.0 && degrees < 270.0 { -1 } else { 1 };
    IVec3::new(x_way * size.y, y_way, size.x * size.y)
}
