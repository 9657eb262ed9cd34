//! How much of a sound the walls and doors keep from the listener.
//!
//! A sound bends round an edge. So where the straight line is blocked, paths that swerve ever wider are
//! tried, and the narrowest that gets through sets the loss. That makes a sound fade round a corner.

use glam::Vec3;

use crate::world::map::{Grid, door_hit, is_line_clear};
use crate::world::physics::Collider;

/// A sound that must swerve this far is as faint as one that comes through the wall.
const WIDEST_SWERVE_CELLS: f32 = 1.5;
const SWERVES: u32 = 12;
/// A path swerves upwards only this share as far, so that a wall of one storey is still a wall.
const UPWARD_SHARE: f32 = 0.45;
/// Where a path may bend, as shares of the way along it.
const BENDS: [f32; 3] = [0.5, 0.2, 0.8];
/// A door is thinner than a wall.
const SHUT_DOOR_OCCLUSION: f32 = 0.85;
const EAR_HEIGHT_CELLS: f32 = 0.5;
/// A sound starts this far out from its source, so that a sign is not behind the wall that it hangs on, nor
/// a door behind itself.
const SOURCE_RADIUS_CELLS: f32 = 0.1;

/// From 0, in the open, to 1, behind a wall. `listener` and `source` are where each of them stands.
pub fn occlusion(listener: Vec3, source: Vec3, grid: &Grid, doors: &[Collider]) -> f32 {
    let (ear, source) = (raised(listener, grid), raised(source, grid));
    let source = source + (ear - source).clamp_length_max(SOURCE_RADIUS_CELLS);
    let reach = ear.distance(source) + WIDEST_SWERVE_CELLS;
    let is_near = |door: &&Collider| (door.pose.position - ear).truncate().length() < reach;
    let doors: Vec<_> = doors.iter().filter(is_near).collect();
    let along = |from: Vec3, to: Vec3| match is_line_clear(grid, from, to) {
        true => doors.iter().map(|door| through_door(door, from, to)).fold(0.0, f32::max),
        false => 1.0,
    };

    let sideways = (source - ear).truncate().perp().try_normalize().map_or(Vec3::X, |way| way.extend(0.0));
    let mut least = along(ear, source);
    for swerve in (1..SWERVES).map(|step| step as f32 / SWERVES as f32) {
        if least <= swerve {
            break;
        }
        for way in [sideways, -sideways, Vec3::Z * UPWARD_SHARE] {
            let bends = BENDS.map(|share| ear.lerp(source, share) + way * swerve * WIDEST_SWERVE_CELLS);
            for bend in bends.into_iter().filter(|bend| grid.stack_under(bend.truncate()).is_some()) {
                least = least.min(swerve.max(along(ear, bend)).max(along(bend, source)));
            }
        }
    }
    least
}

fn through_door(door: &Collider, from: Vec3, to: Vec3) -> f32 {
    let way = to - from;
    match door_hit(door.pose, door.figure.height, from, way.truncate(), way.z) {
        Some((_, share)) if share <= 1.0 => SHUT_DOOR_OCCLUSION * (1.0 - door.openness),
        _ => 0.0,
    }
}

/// Lifts a point off the floor, over kerbs and steps, but not into a low ceiling.
fn raised(base: Vec3, grid: &Grid) -> Vec3 {
    let ceiling = grid.stack_under(base.truncate()).map_or(f32::INFINITY, |stack| stack.ceiling_over(base.z));
    base + Vec3::Z * ((ceiling - base.z) / 2.0).clamp(0.0, EAR_HEIGHT_CELLS)
}
