//! Doors and fences: sheets across the middle of a cell, lined up with what is beside them.

use glam::{IVec2, Vec2};

use super::cells::CellDocument;
use super::names::Names;
use crate::formats::source::Span;
use crate::world::{Angle, Door, Figure, Grid, Pose, STEP_HEIGHT, Shape, Thing, centre_of};

/// The height of a door that has no block above it.
const OPEN_DOOR_CELLS: f32 = 1.0;

/// The doors and fences that one legend entry puts in `cells`, each with where it is asked for.
pub(super) fn read(
    names: &mut Names,
    grid: &Grid,
    document: &CellDocument,
    cells: &[IVec2],
) -> Vec<(Span, Thing)> {
    let yaw = names.loader.angle(document.yaw);
    let automatic = names.loader.value(document.automatic).unwrap_or(false);
    let mut partitions = Vec::new();
    for (field, door) in [(document.door, Some(Door::new(automatic))), (document.fence, None)] {
        let Some((field, texture)) = field.zip(names.texture(field)) else { continue };
        partitions.extend(cells.iter().map(|&cell| {
            let position = centre_of(cell).extend(grid.default_height(centre_of(cell)));
            let headroom = grid.stack_in(cell).map(|stack| stack.ceiling_over(position.z) - position.z);
            let height = match door {
                Some(_) => headroom.filter(|headroom| headroom.is_finite()).unwrap_or(OPEN_DOOR_CELLS),
                None => names.size_of(texture).y,
            };
            let pose =
                Pose { position, angle: yaw.unwrap_or_else(|| lined_up(grid, cell, position.z, cells)) };
            let figure = Figure { shape: Shape::Partition(texture), footprint: Vec2::X, height };
            (field.span, Thing { pose, figure: Some(figure), solid: true, door, ..Thing::default() })
        }));
    }
    partitions
}

/// The yaw that joins a sheet to more of its `own` kind, which are in reading order, or else to walls.
fn lined_up(grid: &Grid, cell: IVec2, floor: f32, own: &[IVec2]) -> Angle {
    let is_own = |at: &IVec2| own.binary_search_by_key(&(at.y, at.x), |cell| (cell.y, cell.x)).is_ok();
    let is_wall = |at: &IVec2| grid.stack_in(*at).is_some_and(|stack| stack.is_solid_at(floor + STEP_HEIGHT));
    let pull = |axis: IVec2| {
        let beside = [cell + axis, cell - axis].into_iter();
        (beside.clone().filter(is_own).count(), beside.filter(is_wall).count())
    };
    if pull(IVec2::Y) > pull(IVec2::X) { Angle::NORTH } else { Angle::EAST }
}
