//! Puts things, doors, fences and the start on the map.

use std::rc::Rc;
use std::sync::Arc;

use glam::{IVec2, Vec2};
use serde::Deserialize;

use super::FARTHEST_CELLS;
use super::cells::{CellDocument, Legend, height};
use super::map::Map;
use super::names::Names;
use super::things::SCALES;
use crate::formats::diagnostic::Problem;
use crate::formats::located::{Located, Optional, Pair};
use crate::formats::source::Span;
use crate::world::{Angle, Door, Figure, Pose, Route, Shape, Thing, cell_of, centre_of};

const MOST_THINGS: usize = 65_536;
const MOST_LIGHTS: usize = 16_384;
pub(super) const COORDINATES: std::ops::RangeInclusive<f32> = -100_000.0..=100_000.0;

#[derive(Deserialize, Clone)]
#[serde(deny_unknown_fields)]
pub(super) struct PlacementDocument {
    thing: Located<String>,
    x: Optional<f32>,
    y: Optional<f32>,
    spot: Optional<String>,
    offset: Optional<Pair>,
    z: Optional<f32>,
    yaw: Optional<f64>,
    scale: Optional<f32>,
    #[serde(default)]
    route: Vec<Located<String>>,
    speed: Optional<f32>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StartDocument {
    x: Optional<f32>,
    y: Optional<f32>,
    spot: Optional<String>,
    z: Optional<f32>,
    angle: Optional<f64>,
}

/// All that a placement says, apart from where.
struct Placement {
    blame: Span,
    thing: Rc<Thing>,
    offset: Vec2,
    z: Option<f32>,
    yaw: Option<Angle>,
    scale: f32,
    stops: Arc<[Vec2]>,
    speed: f32,
}

pub(super) struct Placer<'a, 'names, 'files> {
    names: &'a mut Names<'names, 'files>,
    map: &'a Map,
    pub things: Vec<Thing>,
    lights: usize,
}

impl<'a, 'names, 'files> Placer<'a, 'names, 'files> {
    pub fn new(names: &'a mut Names<'names, 'files>, map: &'a Map) -> Self {
        Self { names, map, things: Vec::new(), lights: 0 }
    }

    pub fn start(&mut self, field: Located<StartDocument>) -> Option<Pose> {
        let document = self.names.loader.value(field)?;
        let (z, angle) = (height(self.names, document.z), self.names.loader.angle(document.angle));
        let point = self.point(field.span, document.x, document.y, document.spot)?;
        let (grid, IVec2 { x: width, y: depth }) = (&self.map.grid, self.map.grid.size());
        let position = point.extend(z.unwrap_or_else(|| grid.default_height(point)));
        let problem = match grid.stack_under(point) {
            None => Problem::error(format!("the start is off the map, which is {width} by {depth} cells")),
            Some(stack)
                if self.map.is_whole && (z.is_none() && stack.walled || stack.is_solid_at(position.z)) =>
            {
                let IVec2 { x, y } = cell_of(point);
                Problem::error(format!("the start is inside a wall, in cell ({x}, {y})"))
                    .help(format!("move it to open ground, or give `z: {}` to start on top", stack.top()))
            }
            Some(_) => return Some(Pose { position, angle: angle.unwrap_or_default() }),
        };
        self.names.loader.fail(field.span, problem)
    }

    pub fn place_on_map(&mut self, document: &PlacementDocument) {
        let placement = self.read(document);
        let point = match (document.x.or(document.y), document.spot.or(document.route.first().copied())) {
            (None, Some(spot)) => self.map.spot(self.names.loader, spot),
            _ => self.point(document.thing.span, document.x, document.y, document.spot),
        };
        if let (Some(placement), Some(point)) = (placement, point) {
            if self.map.grid.stack_under(point).is_none() {
                self.names.loader.report(placement.blame, Problem::warning("this thing is off the map"));
            }
            self.place(&placement, point);
        }
    }

    pub fn place_from_legend(&mut self, legend: &Legend) {
        for (&letter, entry) in legend {
            let (cells, cell) = (self.map.cells_marked(letter), entry.document);
            let own = cell.thing.map(|thing| PlacementDocument {
                thing,
                yaw: cell.yaw,
                x: None,
                y: None,
                spot: None,
                offset: None,
                z: None,
                scale: None,
                route: Vec::new(),
                speed: None,
            });
            for document in own.iter().chain(&cell.place) {
                if let Some(span) = document
                    .x
                    .or(document.y)
                    .map(|field| field.span)
                    .or(document.spot.map(|field| field.span))
                {
                    self.names.loader.report(
                        span,
                        Problem::error("in the legend, the cell says where a thing goes")
                            .help("use `offset` to move it from the centre"),
                    );
                }
                if let Some(placement) = self.read(document) {
                    cells.iter().for_each(|&cell| self.place(&placement, centre_of(cell)));
                }
            }
            self.place_partitions(cell, cells);
        }
    }

    fn place_partitions(&mut self, document: &CellDocument, cells: &[IVec2]) {
        let yaw = self.names.loader.angle(document.yaw);
        let automatic = self.names.loader.value(document.automatic).unwrap_or(false);
        for (field, door) in [(document.door, Some(Door::new(automatic))), (document.fence, None)] {
            let Some((field, texture)) = field.zip(self.names.texture(field)) else { continue };
            for &cell in cells {
                let position = centre_of(cell).extend(self.map.grid.default_height(centre_of(cell)));
                let lintel = self.map.grid.stack_in(cell).map(|stack| stack.ceiling_over(position.z));
                let height = match door {
                    Some(_) => {
                        lintel.filter(|lintel| lintel.is_finite()).map_or(1.0, |lintel| lintel - position.z)
                    }
                    None => self.names.size_of(texture).y,
                };
                let pose =
                    Pose { position, angle: yaw.unwrap_or_else(|| self.lined_up(cell, position.z, cells)) };
                let figure = Figure { shape: Shape::Partition(texture), footprint: Vec2::X, height };
                self.add(
                    field.span,
                    Thing { pose, figure: Some(figure), solid: true, door, ..Thing::default() },
                );
            }
        }
    }

    /// The yaw that joins a door or fence to the walls beside it, and to more of its `own` kind.
    fn lined_up(&self, cell: IVec2, floor: f32, own: &[IVec2]) -> Angle {
        let pull = |neighbour: IVec2| {
            let is_own =
                own.binary_search_by_key(&(neighbour.y, neighbour.x), |cell| (cell.y, cell.x)).is_ok();
            let is_wall =
                self.map.grid.stack_in(neighbour).is_some_and(|stack| stack.is_solid_at(floor + 0.3));
            if is_own { 3 } else { i32::from(is_wall) }
        };
        let along = |axis: IVec2| pull(cell + axis) + pull(cell - axis);
        if along(IVec2::Y) > along(IVec2::X) { Angle::NORTH } else { Angle::EAST }
    }

    fn read(&mut self, document: &PlacementDocument) -> Option<Placement> {
        let (thing, z) = (self.names.thing(document.thing), height(self.names, document.z));
        let loader = &mut *self.names.loader;
        let offset = loader.pair(document.offset, -FARTHEST_CELLS..=FARTHEST_CELLS).unwrap_or_default();
        let stops = document.route.iter().filter_map(|&spot| self.map.spot(loader, spot));
        Some(Placement {
            blame: document.thing.span,
            stops: stops.map(|stop| stop + offset).collect(),
            offset,
            z,
            yaw: loader.angle(document.yaw),
            scale: loader.number(document.scale, SCALES).unwrap_or(1.0),
            speed: loader.number(document.speed, 0.0..=10.0).unwrap_or(1.0),
            thing: thing?,
        })
    }

    fn place(&mut self, placement: &Placement, point: Vec2) {
        let Placement { thing, z, scale, stops, .. } = placement;
        let point = point + placement.offset;
        let position = point.extend(z.unwrap_or_else(|| self.map.grid.default_height(point)));
        let route = (!stops.is_empty()).then(|| Route::new(stops.clone(), placement.speed, z.is_none()));
        let yaw = placement.yaw.or_else(|| route.as_ref()?.yaw_from(position));
        let mut thing =
            Thing { pose: Pose { position, angle: yaw.unwrap_or_default() }, route, ..Thing::clone(thing) };
        thing.figure = thing.figure.map(|figure| figure.scaled(*scale));
        thing.lights.iter_mut().for_each(|light| light.offset *= *scale);
        self.add(placement.blame, thing);
    }

    fn add(&mut self, blame: Span, thing: Thing) {
        self.lights += thing.lights.len();
        if self.things.len() < MOST_THINGS && self.lights <= MOST_LIGHTS {
            return self.things.push(thing);
        }
        let message =
            format!("the level passes the limit of {MOST_THINGS} things or {MOST_LIGHTS} lights here");
        self.names.loader.report(blame, Problem::error(message));
    }

    fn point(
        &mut self,
        blame: Span,
        x: Optional<f32>,
        y: Optional<f32>,
        spot: Optional<String>,
    ) -> Option<Vec2> {
        let loader = &mut *self.names.loader;
        match (x, y, spot) {
            (None, None, Some(spot)) => self.map.spot(loader, spot),
            (Some(x), Some(y), None) => {
                loader.number(x, COORDINATES).zip(loader.number(y, COORDINATES)).map(Vec2::from)
            }
            _ => loader.fail(blame, Problem::error("this needs either `x` and `y`, or a `spot`")),
        }
    }
}
