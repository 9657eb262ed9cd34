//! Doors and fences: sheets across the middle of a cell, lined up with what is beside them.

use glam::{IVec2, Vec2};

use super::actions;
use super::cells::CellDocument;
use super::names::Names;
use super::placing::MOST_THINGS;
use crate::formats::ron::{Problem, Span};
use crate::world::level::Thing;
use crate::world::map::{Figure, Grid, STEP_HEIGHT, Shape};
use crate::world::math::{Angle, Pose, centre_of};
use crate::world::physics::Door;
use crate::world::story::Lock;

/// The height of a door that has no block above it.
const OPEN_DOOR_CELLS: f32 = 1.0;

/// The doors and fences that one legend entry puts in `cells`, each with where it is asked for.
pub fn read(names: &mut Names, grid: &Grid, document: &CellDocument, cells: &[IVec2]) -> Vec<(Span, Thing)> {
    let yaw = names.loader.angle(document.yaw);
    let automatic = names.loader.value(document.automatic).unwrap_or(false);
    let condition = actions::condition(names.loader, document.when, document.unless);
    let lock = Lock { condition: condition.clone(), refusal: actions::read(names, document.on_locked) };
    warn_of_idle_fields(names, document);
    let door = Thing { door: Some((Door::new(automatic), lock)), ..Thing::default() };
    let fence = Thing { condition, ..Thing::default() };
    let mut partitions = Vec::new();
    for (field, kind) in [(document.door, door), (document.fence, fence)] {
        let Some((field, texture)) = field.zip(names.texture(field)) else { continue };
        // One too many is enough for the level to be refused.
        partitions.extend(cells.iter().take(MOST_THINGS + 1).map(|&cell| {
            let position = centre_of(cell).extend(grid.default_height(centre_of(cell)));
            let headroom = grid.stack_in(cell).map(|stack| stack.ceiling_over(position.z) - position.z);
            let height = match kind.door {
                Some(_) => headroom.filter(|headroom| headroom.is_finite()).unwrap_or(OPEN_DOOR_CELLS),
                None => names.size_of(texture).y,
            };
            let pose =
                Pose { position, angle: yaw.unwrap_or_else(|| lined_up(grid, cell, position.z, cells)) };
            let figure = Figure { shape: Shape::Partition(texture), footprint: Vec2::X, height };
            (field.span, Thing { pose, figure: Some(figure), solid: true, ..kind.clone() })
        }));
    }
    partitions
}

fn warn_of_idle_fields(names: &mut Names, document: &CellDocument) {
    let condition = document.when.or(document.unless);
    if let Some(field) = condition.filter(|_| document.door.or(document.fence).or(document.thing).is_none()) {
        let problem =
            Problem::warning("this cell has no `door`, `fence` or `thing` for a condition to act on");
        names.loader.report(field.span, problem.help("for `on_enter`, use an `If`"));
    }
    if let Some(field) = document.on_locked.filter(|_| document.door.and(condition).is_none()) {
        names
            .loader
            .report(field.span, Problem::warning("only a `door` with `when` or `unless` is ever locked"));
    }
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
