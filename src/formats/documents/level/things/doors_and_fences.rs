//! Doors and fences: flat things across the middle of a cell, lined up with what is beside them.

use glam::{IVec2, Vec2};

use crate::formats::documents::level::resolver::Resolver;
use crate::formats::documents::level::story::{actions, conditions};
use crate::formats::load::{Loader, MOST_THINGS, Quota};
use crate::formats::ron::{Problem, Span};
use crate::formats::schema::CellDocument;
use crate::world::level::Thing;
use crate::world::map::{Figure, Grid, STEP_HEIGHT, Shape};
use crate::world::math::{Angle, Pose, centre_of};
use crate::world::physics::Door;
use crate::world::story::Lock;

/// The height of a door that has no block above it.
const ROOFLESS_DOOR_CELLS: f32 = 1.0;
/// Slanted neighbours overlap by this much, or rounding would let a ray through the point where they meet.
const SLANT_OVERLAP_CELLS: f32 = 0.002;

/// The doors and fences that one legend entry puts in `cells`, each with the span of its field.
pub fn read(
    resolver: &mut Resolver,
    grid: &Grid,
    document: &CellDocument,
    cells: &[IVec2],
) -> Vec<(Span, Thing)> {
    let yaw = resolver.loader.read(document.yaw);
    let automatic = document.automatic(resolver.loader);
    let condition = conditions::read(resolver, document.when, document.unless);
    let tests = conditions::count_tests(&condition).saturating_mul(cells.len());
    let lock = Lock {
        condition: condition.clone(),
        refusal: actions::read(resolver, document.on_locked),
        rattles: document.on_locked.is_none(),
    };
    warn_of_unused_fields(resolver.loader, document);
    let door = Thing { door: Some((Door::new(automatic), lock)), ..Thing::default() };
    let fence = Thing { condition, ..Thing::default() };
    let mut things = Vec::new();
    for (field, template) in [(document.door, door), (document.fence, fence)] {
        let Some((field, texture)) = field.zip(resolver.texture(field)) else { continue };
        if resolver.loader.spend(Quota::CopiedTests, tests, field.span).is_none() {
            break;
        }
        // The placer refuses the level at the first thing over the limit, so the rest need not be built.
        things.extend(cells.iter().take(MOST_THINGS + 1).map(|&cell| {
            let position = centre_of(cell).extend(grid.default_height(centre_of(cell)));
            let headroom = grid.stack_in(cell).map(|stack| stack.ceiling_over(position.z) - position.z);
            let height = match template.door {
                Some(_) => headroom.filter(|headroom| headroom.is_finite()).unwrap_or(ROOFLESS_DOOR_CELLS),
                None => resolver.size_of(texture).y,
            };
            let pose =
                Pose { position, angle: yaw.unwrap_or_else(|| aligned_yaw(grid, cell, position.z, cells)) };
            let footprint = Vec2::X * width_across_cell(pose.angle);
            let figure = Figure { shape: Shape::Partition(texture), footprint, height };
            (
                field.span,
                Thing { pose, figure: Some(figure), solid: true, casts_shadow: true, ..template.clone() },
            )
        }));
    }
    things
}

/// From edge to edge through a cell's centre: 1 at a right angle, and up to √2 from corner to corner.
fn width_across_cell(yaw: Angle) -> f32 {
    let width = yaw.direction().abs().max_element().recip();
    if width > 1.0 { width + SLANT_OVERLAP_CELLS } else { width }
}

fn warn_of_unused_fields(loader: &mut Loader, document: &CellDocument) {
    let is_unconditional = conditions::is_unconditional(loader, document.when, document.unless);
    let condition = document.when.or(document.unless).filter(|_| !is_unconditional);
    if let Some(field) =
        condition.filter(|_| document.door.or(document.fence).is_none() && document.thing.is_none())
    {
        let problem =
            Problem::warning("this cell has no `door`, `fence` or `thing` for a condition to act on");
        loader.report(field.span, problem.help("for `on_enter`, use an `If`"));
    }
    if let Some(field) = document.on_locked.filter(|_| document.door.and(condition).is_none()) {
        loader.report(field.span, Problem::warning("only a `door` with `when` or `unless` is ever locked"));
    }
}

/// The yaw that joins a door or fence to neighbours with the same character, or else to walls.
/// `alike` holds the cells with that character, in reading order.
fn aligned_yaw(grid: &Grid, cell: IVec2, floor: f32, alike: &[IVec2]) -> Angle {
    let is_alike = |at: &IVec2| alike.binary_search_by_key(&(at.y, at.x), |cell| (cell.y, cell.x)).is_ok();
    let is_wall = |at: &IVec2| grid.stack_in(*at).is_some_and(|stack| stack.is_solid_at(floor + STEP_HEIGHT));
    let neighbours_along = |axis: IVec2| {
        let beside = [cell + axis, cell - axis].into_iter();
        (beside.clone().filter(is_alike).count(), beside.filter(is_wall).count())
    };
    if neighbours_along(IVec2::Y) > neighbours_along(IVec2::X) { Angle::NORTH } else { Angle::EAST }
}
