//! Puts things on the map, from the legend and from `place`.

use std::sync::Arc;

use glam::Vec2;

use super::doors_and_fences;
use super::moves::UnplacedMoves;
use super::templates::{Template, ThingTemplates, cannot_move, spend_on_conditions};
use crate::formats::documents::level::legend::Legend;
use crate::formats::documents::level::map::Map;
use crate::formats::documents::level::resolver::Resolver;
use crate::formats::documents::level::story::actions::{self, InteractionFields};
use crate::formats::documents::level::story::conditions;
use crate::formats::load::{Loader, MOST_THINGS, Quota};
use crate::formats::ron::{Located, Problem, Span};
use crate::formats::schema::{PlacementDocument, SensorDocument};
use crate::world::level::{Light, LightKind, Moves, PlacedBy, Sensor, Thing};
use crate::world::map::Figure;
use crate::world::math::{Angle, Pose, cell_of, centre_of};
use crate::world::physics::Route;

const MOST_LIGHTS: usize = 16_384;
/// Each of these is tested against the other things on every tick.
const MOST_BEAMS: usize = 64;
const MOST_SENSORS: usize = 256;
/// A thing on top of a wall up to this high is in plain view, so it is probably meant and gets no warning.
const LOW_WALL_CELLS: f32 = 1.0;

/// All that a placement says, apart from where.
struct Placement {
    /// Where its errors point.
    span: Span,
    template: Template,
    offset: Vec2,
    z: Option<f32>,
    yaw: Option<Angle>,
    scale: f32,
    stops: Arc<[Vec2]>,
    speed: f32,
    moves: UnplacedMoves,
}

pub struct Placer<'a, 'level, 'files> {
    resolver: &'a mut Resolver<'level, 'files>,
    templates: ThingTemplates<'level>,
    map: &'a Map,
    pub things: Vec<Thing>,
    light_count: usize,
    beam_count: usize,
    sensor_count: usize,
}

impl<'a, 'level, 'files> Placer<'a, 'level, 'files> {
    pub fn new(
        resolver: &'a mut Resolver<'level, 'files>,
        templates: ThingTemplates<'level>,
        map: &'a Map,
    ) -> Self {
        Self { resolver, templates, map, things: Vec::new(), light_count: 0, beam_count: 0, sensor_count: 0 }
    }

    pub fn place_on_map(&mut self, index: usize, document: &PlacementDocument) {
        let placement = self.read(document);
        let point = match (document.x.or(document.y), document.spot.or(document.route.first().copied())) {
            (None, Some(spot)) => self.map.spot(self.resolver.loader, spot),
            _ => self.map.point(
                self.resolver.loader,
                document.thing.span,
                (document.x, document.y),
                document.spot,
            ),
        };
        if let (Some(placement), Some(point)) = (placement, point) {
            let may_be_in_a_wall_by_mistake = self.map.is_complete
                && document.x.is_some()
                && document.z.is_none()
                && document.route.is_empty();
            let problem = match self.map.grid.stack_under(point) {
                None => Some(Problem::warning("this thing is off the map")),
                Some(stack)
                    if may_be_in_a_wall_by_mistake && stack.walled && stack.top() > LOW_WALL_CELLS =>
                {
                    Some(
                        Problem::warning("this thing is in a wall, so it stands on the roof")
                            .help(format!("move it to open ground, or give `z: {}`", stack.top())),
                    )
                }
                Some(_) => None,
            };
            if let Some(problem) = problem {
                self.resolver.loader.report(placement.span, problem);
            }
            self.place(&placement, point, PlacedBy::List(index));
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
                moves: Vec::new(),
                speed: None,
                turn_speed: None,
                sensor: None,
                when: cell.when,
                unless: cell.unless,
                on_use: None,
                on_touch: None,
                name: None,
                prompt: None,
            });
            for (index, document) in own.iter().chain(&cell.place).enumerate() {
                let coordinate = document.x.or(document.y).map(|field| field.span);
                if let Some(span) = coordinate.or(document.spot.map(|field| field.span)) {
                    self.resolver.loader.report(
                        span,
                        Problem::error("a thing in a legend entry stands at its cell's centre, so it takes no `x`, `y` or `spot`")
                            .help("use `offset` to move it from the centre"),
                    );
                }
                if let Some(placement) = self.read(document) {
                    cells.iter().try_for_each(|&cell| {
                        self.place(&placement, centre_of(cell), PlacedBy::Letter { cell, letter, index })
                    });
                }
            }
            let things = doors_and_fences::read(self.resolver, &self.map.grid, cell, cells);
            things.into_iter().try_for_each(|(span, thing)| {
                let cell = cell_of(thing.pose.position.truncate());
                self.add(span, Thing { placed_by: Some(PlacedBy::Partition { cell, letter }), ..thing })
            });
        }
    }

    fn read(&mut self, document: &PlacementDocument) -> Option<Placement> {
        let (template, z) =
            (self.templates.get(self.resolver, document.thing), document.z(self.resolver.loader));
        let base = template.as_ref().map(|own| own.thing.interaction.clone()).unwrap_or_default();
        let PlacementDocument { on_use, on_touch, name, prompt, .. } = *document;
        let interaction =
            actions::interaction(self.resolver, base, InteractionFields { on_use, on_touch, name, prompt });
        let condition = conditions::read(self.resolver, document.when, document.unless);
        let moves = UnplacedMoves::read(self.resolver, self.map, document);
        let loader = &mut *self.resolver.loader;
        let sensor = document.sensor.and_then(|field| sensor(loader, field));
        let is_group = template.as_ref().is_some_and(|own| !own.parts.is_empty());
        if is_group && !(document.route.is_empty() && document.moves.is_empty()) {
            loader.report(document.thing.span, cannot_move());
        }
        let is_unseen = template.as_ref().is_some_and(|own| own.thing.figure.is_none()) && !is_group;
        if is_unseen && !interaction.on_touch.is_empty() {
            let problem = Problem::warning("with no `model`, `sprite` or `panel`, this cannot be touched");
            loader.report(document.thing.span, problem.help("for a place, use a legend entry's `on_enter`"));
        }
        let offset = document.offset(loader);
        let stops = document.route.iter().filter_map(|&spot| self.map.spot(loader, spot));
        Some(Placement {
            span: document.thing.span,
            stops: stops.map(|stop| stop + offset).collect(),
            offset,
            z,
            yaw: loader.read(document.yaw),
            scale: document.scale(loader),
            speed: document.speed(loader),
            moves,
            template: template.map(|mut template| {
                let condition = condition.and(&template.thing.condition);
                template.thing = Thing { interaction, sensor, condition, ..template.thing };
                template
            })?,
        })
    }

    fn place(&mut self, placement: &Placement, point: Vec2, by: PlacedBy) -> Option<()> {
        let Placement { template, z, scale, stops, .. } = placement;
        let point = point + placement.offset;
        let position = point.extend(z.unwrap_or_else(|| self.map.grid.default_height(point)));
        let route = (!stops.is_empty()).then(|| Route::new(stops.clone(), placement.speed, z.is_none()));
        let yaw = placement.yaw.or_else(|| route.as_ref()?.yaw_from(position));
        let pose = Pose { position, angle: yaw.unwrap_or_default() };
        self.resolver.loader.spend(Quota::Values, placement.moves.count(), placement.span)?;
        let moves = placement.moves.from(pose, *z, &self.map.grid);
        // A solid companion would shut the player into every dead end.
        let may_be_solid = !moves.as_ref().is_some_and(Moves::can_follow);
        template.put_at(pose, *scale).try_for_each(|thing| {
            let (route, moves, solid) = (route.clone(), moves.clone(), thing.solid && may_be_solid);
            self.warn_of_buried_light(placement, &thing);
            let thing = Thing { route, moves, solid, placed_by: Some(by), ..thing };
            spend_on_conditions(self.resolver.loader, &thing, placement.span)?;
            self.add(placement.span, thing)
        })
    }

    fn warn_of_buried_light(&mut self, placement: &Placement, thing: &Thing) {
        let is_buried = |light: &Light| {
            let at = thing.pose.carry(light.offset);
            self.map.grid.stack_under(at.truncate()).is_some_and(|stack| stack.is_solid_at(at.z))
        };
        if self.map.is_complete && placement.stops.is_empty() && thing.lights.iter().any(is_buried) {
            let problem =
                Problem::warning("a light of this thing is inside a block, where it lights nothing");
            self.resolver.loader.report(
                placement.span,
                problem.help("change the light's `z` or `offset`, or move the thing"),
            );
        }
    }

    fn add(&mut self, span: Span, thing: Thing) -> Option<()> {
        let loader = &mut *self.resolver.loader;
        self.light_count += thing.lights.len();
        if self.things.len() == MOST_THINGS || self.light_count > MOST_LIGHTS {
            let message =
                format!("the level passes the limit of {MOST_THINGS} things or {MOST_LIGHTS} lights here");
            return loader.give_up(span, message);
        }
        self.beam_count += thing.lights.iter().filter(|light| light.beam.is_some()).count();
        self.sensor_count += usize::from(thing.sensor.is_some());
        if self.beam_count > MOST_BEAMS || self.sensor_count > MOST_SENSORS {
            let message =
                format!("the level passes the limit of {MOST_BEAMS} beams or {MOST_SENSORS} sensors here");
            return loader.give_up(span, message);
        }
        // A spatial grid lists each thing and light in every cell of its bounding square, and each screen
        // has its own pixels. That memory counts against the level's limits.
        let square = |radius: f32| (2.0 * radius).powi(2) as usize;
        let (figure, lit) = (thing.figure.as_ref(), thing.lights.iter().map(|light| square(light.radius)));
        let screen = figure.and_then(Figure::screen).map_or(0, |screen| screen.size.x * screen.size.y);
        loader.spend(Quota::CoveredCells, square(figure.map_or(0.0, Figure::radius)), span)?;
        loader.spend(Quota::LitCells, lit.sum(), span)?;
        loader.spend(Quota::Pixels, screen as usize, span)?;
        self.things.push(thing);
        Some(())
    }
}

fn sensor(loader: &mut Loader, field: Located<SensorDocument>) -> Option<Sensor> {
    let document = loader.value(field)?;
    let by = match loader.read(document.by) {
        Some(kinds) => kinds.into_iter().filter_map(|kind| loader.read(kind)).collect(),
        None => vec![LightKind::Torch, LightKind::Lamp, LightKind::Beam],
    };
    Some(Sensor { flag: conditions::flag_to_set(loader, document.flag)?, by })
}
