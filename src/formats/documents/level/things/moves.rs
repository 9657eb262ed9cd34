//! A placing's `moves`.

use std::sync::Arc;

use glam::Vec2;

use crate::formats::documents::level::map::Map;
use crate::formats::documents::level::resolver::Resolver;
use crate::formats::documents::level::story::{conditions, counters};
use crate::formats::ron::{Problem, Span};
use crate::formats::schema::{MoveDocument, PlacementDocument};
use crate::world::level::{Destination, Move, Moves};
use crate::world::map::Grid;
use crate::world::math::{Angle, Pose};
use crate::world::story::{Condition, Flag};

const MOST_MOVES: usize = 32;

/// A placing's moves, before it is known where the thing is placed.
pub struct UnplacedMoves {
    list: Vec<UnplacedMove>,
    cells_per_second: f32,
    degrees_per_second: f32,
}

struct UnplacedMove {
    condition: Condition,
    follows: bool,
    point: Option<Vec2>,
    offset: Vec2,
    z: Option<f32>,
    yaw: Option<Angle>,
    turn: (f32, Arc<[Flag]>),
}

impl UnplacedMoves {
    pub fn read(resolver: &mut Resolver, map: &Map, document: &PlacementDocument) -> Self {
        let span = document.thing.span;
        if document.moves.len() > MOST_MOVES {
            resolver
                .loader
                .give_up::<()>(span, format!("a thing can have up to the limit of {MOST_MOVES} moves"));
        }
        Self {
            list: document.moves.iter().map(|own| read_move(resolver, map, own, span)).collect(),
            cells_per_second: document.speed(resolver.loader),
            degrees_per_second: document.turn_speed(resolver.loader),
        }
    }

    pub fn count(&self) -> usize {
        self.list.len()
    }

    /// For a thing at `placed`, with the `z` that its placing gives. `None` if it has no moves.
    pub fn from(&self, placed: Pose, z: Option<f32>, grid: &Grid) -> Option<Moves> {
        let place = |own: &UnplacedMove| {
            let point = own.point.unwrap_or(placed.position.truncate()) + own.offset;
            let position = point.extend(own.z.or(z).unwrap_or_else(|| grid.default_height(point)));
            let pose = Pose { position, angle: own.yaw.unwrap_or(placed.angle) };
            let to = if own.follows {
                Destination::Player
            } else {
                Destination::Place { pose, turn: own.turn.clone() }
            };
            Move { condition: own.condition.clone(), to }
        };
        let Self { ref list, cells_per_second, degrees_per_second } = *self;
        (!list.is_empty()).then(|| Moves {
            list: list.iter().map(place).collect(),
            cells_per_second,
            degrees_per_second,
        })
    }
}

fn read_move(resolver: &mut Resolver, map: &Map, document: &MoveDocument, thing: Span) -> UnplacedMove {
    let condition = conditions::read(resolver, document.when, document.unless);
    let counter = document.per.and_then(|field| counters::named(resolver, field));
    let loader = &mut *resolver.loader;
    if let Some(span) = document.turn.map(|field| field.span).xor(document.per.map(|field| field.span)) {
        loader.report(
            span,
            Problem::error("`turn` and `per` go together").help("for one fixed turn, use `yaw`"),
        );
    }
    let has_place = document.x.or(document.y).is_some() || document.spot.is_some();
    let span = document.x.or(document.y).map_or(thing, |field| field.span);
    UnplacedMove {
        condition,
        follows: document.follow(loader),
        point: has_place.then(|| map.point(loader, span, (document.x, document.y), document.spot)).flatten(),
        offset: document.offset(loader),
        z: document.z(loader),
        yaw: loader.read(document.yaw),
        turn: document.turn(loader).zip(counter.map(|counter| counter.parts)).unwrap_or_default(),
    }
}
