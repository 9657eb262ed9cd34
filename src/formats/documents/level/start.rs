//! The `start`: where the player begins, which must be on the map and out of its walls.

use glam::IVec2;
use serde::Deserialize;

use super::actions::{FlagsField, flag_to_set};
use super::cells::height;
use super::map::Map;
use super::names::Names;
use crate::formats::load::Loader;
use crate::formats::ron::{Located, Optional, Problem, Span};
use crate::world::map::Grid;
use crate::world::math::{Pose, cell_of};
use crate::world::story::Flags;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StartDocument {
    x: Optional<f32>,
    y: Optional<f32>,
    spot: Optional<String>,
    z: Optional<f32>,
    angle: Optional<f64>,
    flags: FlagsField,
}

pub fn flags(loader: &mut Loader, field: Optional<StartDocument>) -> Flags {
    let names = loader.value(field).and_then(|start| loader.one_or_more(start.flags?)).unwrap_or_default();
    names.into_iter().filter_map(|name| flag_to_set(loader, name)).map(|flag| flag.0).collect()
}

/// Where a level with terrain and no `start` begins.
pub fn on_terrain(loader: &mut Loader, grid: &Grid, opening: Span) -> Option<Pose> {
    let landing = grid.terrain.as_ref()?.landing();
    if grid.stack_under(landing.position.truncate()).is_some() {
        return Some(landing);
    }
    let problem = Problem::error("the terrain's shore is off the map, so the player cannot start there");
    loader.fail(opening, problem.help("move the terrain, or give a `start`"))
}

pub fn read(names: &mut Names, map: &Map, field: Located<StartDocument>) -> Option<Pose> {
    let document = names.loader.value(field)?;
    let (z, angle) = (height(names, document.z), names.loader.angle(document.angle));
    let point = map.point(names.loader, field.span, (document.x, document.y), document.spot)?;
    let (grid, IVec2 { x: width, y: depth }) = (&map.grid, map.grid.size());
    let position = point.extend(z.unwrap_or_else(|| grid.default_height(point)));
    let problem = match grid.stack_under(point) {
        None => Problem::error(format!("the start is off the map, which is {width} by {depth} cells")),
        Some(stack) if map.is_whole && (z.is_none() && stack.walled || stack.is_solid_at(position.z)) => {
            let IVec2 { x, y } = cell_of(point);
            Problem::error(format!("the start is inside a wall, in cell ({x}, {y})"))
                .help(format!("move it to open ground, or give `z: {}` to start on top", stack.top()))
        }
        Some(_) => return Some(Pose { position, angle: angle.unwrap_or_default() }),
    };
    names.loader.fail(field.span, problem)
}
