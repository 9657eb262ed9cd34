//! Where a thing goes when a surface is pointed at.

use bevy::prelude::*;

use crate::authoring::edit::Placing;
use crate::game::editor::view::Lens;
use crate::world::map::{BlockFace, Grid, STEP_HEIGHT, SurfaceHit};
use crate::world::math::{Angle, Pose, centre_of};

/// Places are rounded to this, so that the file reads as if they had been typed.
pub const SNAP_CELLS: f32 = 0.1;
/// What hangs on a wall is this far from it, so that the two do not flicker through each other.
const WALL_GAP_CELLS: f32 = 0.03;

/// Where a thing that is `depth` deep goes. At a wall it faces out, and hangs there if it `may_hang`.
pub fn placing_at(grid: &Grid, hit: &SurfaceHit, angle: Angle, depth: f32, may_hang: bool) -> Placing {
    // The middle of a cell draws in what is near it, since on the plan no pixel may be exactly there.
    let is_central = (hit.point.truncate() - centre_of(hit.cell)).abs().cmplt(Vec2::splat(SNAP_CELLS));
    let rounded = Vec2::select(
        is_central,
        centre_of(hit.cell),
        (hit.point.truncate() / SNAP_CELLS).round() * SNAP_CELLS,
    );
    let is_low = |point: Vec2| hit.point.z < grid.default_height(point) + STEP_HEIGHT;
    let BlockFace::Side(side) = hit.face else {
        let is_on_ground = is_low(rounded) && is_low(hit.point.truncate());
        // Rounding must not carry it over the edge of its cell, into a wall.
        let point = rounded.clamp(centre_of(hit.cell) - 0.5, centre_of(hit.cell) + 0.5 - SNAP_CELLS);
        return Placing {
            point,
            z: (!is_on_ground || hit.face == BlockFace::Bottom).then_some(hit.point.z),
            angle,
        };
    };
    let outwards = side.outwards().as_vec2();
    let point = rounded + outwards * snapped(depth / 2.0 + WALL_GAP_CELLS, 0.01);
    let z = (may_hang && !is_low(point)).then(|| snapped(hit.point.z, SNAP_CELLS));
    Placing { point, z, angle: if may_hang { Angle::yaw_facing(outwards) } else { angle } }
}

pub fn marker(grid: &Grid, Placing { point, z, angle }: Placing) -> Pose {
    Pose { position: point.extend(z.unwrap_or_else(|| grid.default_height(point))), angle }
}

/// The right angle that turns a thing's front most nearly to the eye, or on the plan to the south.
pub fn facing_the_author(lens: &Lens, eye: Pose) -> Angle {
    match lens {
        Lens::Eye { .. } => {
            Angle::EAST.turned(snapped(Angle::yaw_facing(-eye.angle.direction()).degrees(), 90.0))
        }
        Lens::Plan { .. } => Angle::EAST,
    }
}

pub fn snapped(number: f32, step: f32) -> f32 {
    (number / step).round() * step
}
