//! Sorts things by how they get in the player's way.

use glam::{IVec2, Vec3};

use crate::world::level::{Level, Thing};
use crate::world::map::{BODY_RADIUS, CROUCHED_HEIGHT, Figure, Grid, STEP_HEIGHT};
use crate::world::math::{Angle, Pose, cell_of};
use crate::world::physics::{Collider, CollisionWorld, REACH_CELLS, highest_leap};

/// The spacing at which the paths of walking things are sampled.
pub const PATH_SPACING_CELLS: f32 = 0.25;
/// The spacing of the places beside such a path that are tried, as room to let the thing by.
const ASIDE_SPACING_CELLS: f32 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solidity {
    NotSolid,
    Fixed,
    Door,
    /// It stands still, and is there only while its condition holds.
    Conditional,
    Spinning,
    /// It walks, and the player can stand aside for it.
    Walking,
    /// It has a route, and fills it from side to side. The cautious model takes it to stay where it is placed.
    Blocking,
}

impl Solidity {
    pub fn of(thing: &Thing, level: &Level) -> Self {
        match thing {
            Thing { solid: false, .. } | Thing { figure: None, .. } => Self::NotSolid,
            Thing { door: Some(_), .. } => Self::Door,
            Thing { route: Some(route), figure: Some(figure), .. } => {
                let lap = route.path(thing.pose, &level.grid, PATH_SPACING_CELLS).lap;
                let blocks = !can_be_passed(figure, &lap, &level.grid) && is_bare_passage(thing, &lap, level);
                if blocks { Self::Blocking } else { Self::Walking }
            }
            _ if thing.spin_degrees_per_second != 0.0 => Self::Spinning,
            _ if thing.condition.always_holds() => Self::Fixed,
            _ => Self::Conditional,
        }
    }

    pub fn has_route(self) -> bool {
        matches!(self, Self::Walking | Self::Blocking)
    }
}

/// Whether `lap` is only a way through: the thing is placed on it, and it holds no start, trigger or usable thing.
/// It then makes no difference where on it the thing stands.
fn is_bare_passage(thing: &Thing, lap: &[Vec3], level: &Level) -> bool {
    let is_within = |cells: f32, place: Vec3| lap.iter().any(|point| point.distance(place) <= cells);
    let is_lap_cell = |cell: &IVec2| lap.iter().any(|point| cell_of(point.truncate()) == *cell);
    let mut others = level.things.iter().filter(|other| other.pose != thing.pose);
    is_within(PATH_SPACING_CELLS, thing.pose.position)
        && !is_lap_cell(&cell_of(level.start.position.truncate()))
        && !level.story.triggers.iter().flat_map(|trigger| trigger.cells.iter()).any(is_lap_cell)
        && !others
            .any(|other| !other.interaction.actions.is_empty() && is_within(REACH_CELLS, other.pose.position))
}

/// Whether what walks `lap` can be jumped over, or has room for the player beside it somewhere.
fn can_be_passed(figure: &Figure, lap: &[Vec3], grid: &Grid) -> bool {
    let map = CollisionWorld { grid, solids: Vec::new() };
    let has_room_beside = |&[from, to]: &[Vec3; 2]| {
        let way = (to - from).truncate();
        let pose = Pose { position: from, angle: Angle::yaw_facing(way) };
        let steps = ((figure.radius() + BODY_RADIUS) / ASIDE_SPACING_CELLS).ceil() as i32;
        let aside = |step| from + (way.normalize().perp() * step as f32 * ASIDE_SPACING_CELLS).extend(0.0);
        (-steps..=steps).map(aside).any(|feet| {
            !Collider { figure, pose, openness: 0.0 }.overlaps(feet, CROUCHED_HEIGHT)
                && [0.0, STEP_HEIGHT, highest_leap(0.0)]
                    .into_iter()
                    .any(|rise| map.has_room(feet + Vec3::Z * rise, BODY_RADIUS, CROUCHED_HEIGHT))
        })
    };
    let mut strides = lap.array_windows().filter(|[from, to]| from.truncate() != to.truncate());
    figure.height <= highest_leap(0.0) || strides.any(has_room_beside)
}
