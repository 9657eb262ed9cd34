//! Finds the thing under the pointer.

use std::ops::Range;

use bevy::prelude::*;

use super::lens::Lens;
use crate::world::level::Thing;
use crate::world::map::{Grid, Shape, SurfaceHit};
use crate::world::math::{Pose, in_frame_of};
use crate::world::physics::UseTarget;

/// A thing that is only a light or a sound is pointed at as a cube of this side.
const UNSEEN_CELLS: f32 = 0.2;
/// On the plan, a thing can be this far from the pointer.
const PLAN_SLACK_PIXELS: f32 = 1.5;
/// How many points of a model's box are tried along the ray.
const SAMPLES: u32 = 128;

/// A thing of the level, and where it is now.
#[derive(Clone)]
pub struct Picked {
    pub thing: Thing,
    pub pose: Pose,
}

impl Picked {
    /// The size of its box. A sprite's is square, since it turns.
    pub fn size(&self) -> Vec3 {
        size_of(&self.thing)
    }
}

/// How closely a thing must be pointed at in first person.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Precision {
    /// Only where it shows, so that the wall behind a fence of poles can be pointed at.
    Exact,
    /// Failing that, anywhere in its box.
    Loose,
}

/// The foremost of `things` at `pixel`. `surface` is what lies behind them.
pub fn pick<'a>(
    (lens, grid, precision): (&Lens, &Grid, Precision),
    (pixel, surface): (IVec2, Option<SurfaceHit>),
    things: impl Iterator<Item = (&'a Thing, Pose)>,
) -> Option<Picked> {
    let rank = |thing: &Thing, pose: Pose| match *lens {
        Lens::Eye { view, slid } => {
            let ray = view.ray_through(pixel - IVec2::X * slid);
            let is_seen = |depth: &f32| surface.is_none_or(|surface| *depth <= view.depth_of(surface.point));
            let in_box = || {
                let depth = box_crossing(thing, pose, view.eye, ray)?.start;
                (precision == Precision::Loose && depth > 0.0 && is_seen(&depth))
                    .then_some((Precision::Loose, depth))
            };
            depth_along(thing, pose, view.eye, ray)
                .filter(is_seen)
                .map(|depth| (Precision::Exact, depth))
                .or_else(in_box)
        }
        // The smallest is meant, since the others can be pointed at around it.
        Lens::Plan { board, storey } => {
            let (size, offset) =
                (size_of(thing).truncate(), board.point_at(pixel) - pose.position.truncate());
            let reach = size / 2.0 + PLAN_SLACK_PIXELS / board.pixels_per_cell as f32;
            let is_over = in_frame_of(pose.angle.direction(), offset).abs().cmple(reach).all();
            (is_over && is_on_storey(grid, pose.position, storey))
                .then_some((Precision::Exact, size.x * size.y + offset.length()))
        }
    };
    let ranked = things.filter_map(|(thing, pose)| Some((thing, pose, rank(thing, pose)?)));
    ranked
        .min_by(|(.., a), (.., b)| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)))
        .map(|(thing, pose, _)| Picked { thing: thing.clone(), pose })
}

/// The ground storey also has whatever stands on high ground.
pub fn is_on_storey(grid: &Grid, point: Vec3, storey: usize) -> bool {
    let base = if storey == 0 { grid.default_height(point.truncate()) } else { storey as f32 - 0.25 };
    point.z < base + 1.0 && (storey == 0 || point.z >= base)
}

fn size_of(thing: &Thing) -> Vec3 {
    thing.figure.as_ref().map_or(Vec3::splat(UNSEEN_CELLS), |figure| match figure.shape {
        Shape::Sprite(_) => Vec2::splat(figure.footprint.x).extend(figure.height),
        _ => figure.footprint.extend(figure.height),
    })
}

/// The depth at which a ray meets a thing. It passes through a model's gaps.
fn depth_along(thing: &Thing, pose: Pose, eye: Vec3, ray: Vec3) -> Option<f32> {
    let Some(figure) = &thing.figure else {
        let depth = (pose.position - eye).dot(ray) / ray.length_squared();
        return (depth > 0.0 && pose.position.distance(eye + ray * depth) < UNSEEN_CELLS).then_some(depth);
    };
    let inside = box_crossing(thing, pose, eye, ray)?;
    let mut depths =
        (0..SAMPLES).map(|index| inside.start + (inside.end - inside.start) * index as f32 / SAMPLES as f32);
    depths.find(|&depth| {
        let offset = eye + ray * depth - pose.position;
        depth > 0.0
            && figure.is_filled_at(in_frame_of(pose.angle.direction(), offset.truncate()).extend(offset.z))
    })
}

fn box_crossing(thing: &Thing, pose: Pose, eye: Vec3, ray: Vec3) -> Option<Range<f32>> {
    UseTarget::new(pose.position, thing.figure.as_ref()).with_yaw(pose.angle).crossing(eye, ray)
}
