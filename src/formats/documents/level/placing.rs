//! Puts things on the map, from the legend and from `place`.

use std::sync::Arc;

use glam::Vec2;
use serde::Deserialize;

use super::actions::{ActionsField, FlagsField};
use super::cells::{Legend, height};
use super::map::Map;
use super::names::Names;
use super::things::SCALES;
use super::{FARTHEST_CELLS, actions, partitions};
use crate::formats::load::Quota;
use crate::formats::ron::{Located, Optional, Pair, Problem, Span};
use crate::world::level::Thing;
use crate::world::light::Light;
use crate::world::map::Figure;
use crate::world::math::{Angle, Pose, centre_of};
use crate::world::physics::Route;

pub const MOST_THINGS: usize = 65_536;
const MOST_LIGHTS: usize = 16_384;
/// On a wall up to this high, a thing is in plain view, and so presumably meant.
const HIGHEST_SHELF_CELLS: f32 = 1.0;

#[derive(Deserialize, Clone)]
#[serde(deny_unknown_fields)]
pub struct PlacementDocument {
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
    when: FlagsField,
    unless: FlagsField,
    on_use: ActionsField,
    name: Optional<String>,
    prompt: Optional<String>,
}

/// All that a placement says, apart from where.
struct Placement {
    blame: Span,
    thing: Thing,
    offset: Vec2,
    z: Option<f32>,
    yaw: Option<Angle>,
    scale: f32,
    stops: Arc<[Vec2]>,
    speed: f32,
}

pub struct Placer<'a, 'names, 'files> {
    names: &'a mut Names<'names, 'files>,
    map: &'a Map,
    pub things: Vec<Thing>,
    lights: usize,
}

impl<'a, 'names, 'files> Placer<'a, 'names, 'files> {
    pub fn new(names: &'a mut Names<'names, 'files>, map: &'a Map) -> Self {
        Self { names, map, things: Vec::new(), lights: 0 }
    }

    pub fn place_on_map(&mut self, document: &PlacementDocument) {
        let placement = self.read(document);
        let point = match (document.x.or(document.y), document.spot.or(document.route.first().copied())) {
            (None, Some(spot)) => self.map.spot(self.names.loader, spot),
            _ => self.map.point(
                self.names.loader,
                document.thing.span,
                (document.x, document.y),
                document.spot,
            ),
        };
        if let (Some(placement), Some(point)) = (placement, point) {
            let may_have_strayed = self.map.is_whole
                && document.x.is_some()
                && document.z.is_none()
                && document.route.is_empty();
            let problem = match self.map.grid.stack_under(point) {
                None => Some(Problem::warning("this thing is off the map")),
                Some(stack) if may_have_strayed && stack.walled && stack.top() > HIGHEST_SHELF_CELLS => Some(
                    Problem::warning("this thing is in a wall, so it stands on the roof")
                        .help(format!("move it to open ground, or give `z: {}`", stack.top())),
                ),
                Some(_) => None,
            };
            if let Some(problem) = problem {
                self.names.loader.report(placement.blame, problem);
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
                when: cell.when,
                unless: cell.unless,
                on_use: None,
                name: None,
                prompt: None,
            });
            for document in own.iter().chain(&cell.place) {
                let number = document.x.or(document.y).map(|field| field.span);
                if let Some(span) = number.or(document.spot.map(|field| field.span)) {
                    self.names.loader.report(
                        span,
                        Problem::error("in the legend, the cell says where a thing goes")
                            .help("use `offset` to move it from the centre"),
                    );
                }
                if let Some(placement) = self.read(document) {
                    cells.iter().try_for_each(|&cell| self.place(&placement, centre_of(cell)));
                }
            }
            let partitions = partitions::read(self.names, &self.map.grid, cell, cells);
            partitions.into_iter().try_for_each(|(blame, partition)| self.add(blame, partition));
        }
    }

    fn read(&mut self, document: &PlacementDocument) -> Option<Placement> {
        let (thing, z) = (self.names.thing(document.thing), height(self.names, document.z));
        let interaction = actions::interaction(self.names, document.on_use, document.name, document.prompt);
        let loader = &mut *self.names.loader;
        let condition = actions::condition(loader, document.when, document.unless);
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
            thing: thing.map(|thing| Thing {
                interaction: interaction.over(&thing.interaction),
                condition: condition.and(&thing.condition),
                ..Thing::clone(&thing)
            })?,
        })
    }

    fn place(&mut self, placement: &Placement, point: Vec2) -> Option<()> {
        let Placement { thing, z, scale, stops, .. } = placement;
        let point = point + placement.offset;
        let position = point.extend(z.unwrap_or_else(|| self.map.grid.default_height(point)));
        let route = (!stops.is_empty()).then(|| Route::new(stops.clone(), placement.speed, z.is_none()));
        let yaw = placement.yaw.or_else(|| route.as_ref()?.yaw_from(position));
        let mut thing =
            Thing { pose: Pose { position, angle: yaw.unwrap_or_default() }, route, ..thing.clone() };
        thing.figure = thing.figure.map(|figure| figure.scaled(*scale));
        thing.lights.iter_mut().for_each(|light| light.offset *= *scale);
        let is_buried = |light: &Light| {
            let at = thing.pose.carry(light.offset);
            self.map.grid.stack_under(at.truncate()).is_some_and(|stack| stack.is_solid_at(at.z))
        };
        if self.map.is_whole && thing.route.is_none() && thing.lights.iter().any(is_buried) {
            let problem =
                Problem::warning("a light of this thing is inside a block, where it lights nothing");
            self.names.loader.report(
                placement.blame,
                problem.help("change the light's `z` or `offset`, or move the thing"),
            );
        }
        self.add(placement.blame, thing)
    }

    fn add(&mut self, blame: Span, thing: Thing) -> Option<()> {
        let loader = &mut *self.names.loader;
        self.lights += thing.lights.len();
        if self.things.len() == MOST_THINGS || self.lights > MOST_LIGHTS {
            let message =
                format!("the level passes the limit of {MOST_THINGS} things or {MOST_LIGHTS} lights here");
            return loader.give_up(blame, message);
        }
        // Things and lights are filed by the squares around them, and each set has its own picture.
        let square = |radius: f32| (2.0 * radius).powi(2) as usize;
        let (figure, lit) = (thing.figure.as_ref(), thing.lights.iter().map(|light| square(light.radius)));
        let screen = figure.and_then(Figure::screen).map_or(0, |screen| screen.size.x * screen.size.y);
        loader.spend(Quota::CoveredCells, square(figure.map_or(0.0, Figure::radius)), blame)?;
        loader.spend(Quota::LitCells, lit.sum(), blame)?;
        loader.spend(Quota::Pixels, screen as usize, blame)?;
        self.things.push(thing);
        Some(())
    }
}
