//! A level's solid things, indexed by where they stand.

use glam::{Vec2, Vec3};

use crate::world::map::BODY_RADIUS;
use crate::world::math::SpatialGrid;
use crate::world::physics::{CollisionWorld, Obstacle, SKIN};
use crate::world::proof::rules::{LevelRules, Solidity, ThingId};

/// Things that the player can stand aside for, as they walk by, are left out.
pub struct SolidIndex<'a> {
    pub rules: &'a LevelRules<'a>,
    nearby: SpatialGrid<2>,
}

impl<'a> SolidIndex<'a> {
    pub fn new(rules: &'a LevelRules<'a>) -> Self {
        let mut nearby = SpatialGrid::new(rules.level.grid.size());
        for (id, thing) in rules.things() {
            let stands = !matches!(rules.solidity(id), Solidity::NotSolid | Solidity::Walking);
            if let Some(figure) = thing.figure.as_ref().filter(|_| stands) {
                nearby.put(id.0, thing.pose.position.truncate(), figure.radius());
            }
        }
        Self { rules, nearby }
    }

    /// The solids that may be within `reach` of `centre`.
    pub fn near(&self, centre: Vec2, reach: f32) -> impl Iterator<Item = ThingId> {
        self.nearby.within(centre - reach, centre + reach).map(ThingId).filter(move |&id| {
            let thing = self.rules.thing(id);
            let radius = thing.radius();
            thing.pose.position.truncate().distance(centre) <= radius + reach
        })
    }

    /// The same, for just the gates: the solids that move, open, or come and go.
    pub fn gates_near(&self, centre: Vec2, reach: f32) -> impl Iterator<Item = ThingId> {
        self.near(centre, reach).filter(|&id| self.rules.solidity(id) != Solidity::Fixed)
    }

    /// The map within `reach` of `centre`, with its fixed solids and the gates that are `present`.
    pub fn world(&self, centre: Vec2, reach: f32, present: impl Fn(ThingId) -> bool) -> CollisionWorld<'a> {
        let solids =
            self.near(centre, reach).filter(|&id| self.rules.solidity(id) == Solidity::Fixed || present(id));
        CollisionWorld {
            grid: &self.rules.level.grid,
            solids: solids.filter_map(|id| self.rules.collider(id)).collect(),
        }
    }

    /// The parts of a thing that are within `radius` of `place`, seen from above.
    pub fn parts(&self, id: ThingId, place: Vec2, radius: f32) -> Vec<Obstacle> {
        self.rules.collider(id).map_or(Vec::new(), |solid| solid.contacts(place, radius).obstacles)
    }

    /// The heights at which a gate is in the way of a body at `place`. One that turns fills its whole circle.
    pub fn spans(&self, id: ThingId, place: Vec2) -> Vec<(f32, f32)> {
        let thing = self.rules.thing(id);
        match (self.rules.solidity(id), &thing.figure) {
            (Solidity::Spinning | Solidity::Blocking, Some(figure)) => {
                let Vec3 { z, .. } = thing.pose.position;
                let is_inside =
                    thing.pose.position.truncate().distance(place) < figure.radius() + BODY_RADIUS;
                is_inside.then_some((z, z + figure.height)).into_iter().collect()
            }
            _ => self.parts(id, place, BODY_RADIUS).iter().map(|part| (part.bottom, part.top)).collect(),
        }
    }

    /// The gates that a body of `height` touches anywhere along `trail`.
    pub fn gates_touched(&self, trail: &[Vec3], height: f32) -> Vec<ThingId> {
        let mut touched = Vec::new();
        for feet in trail {
            for id in self.gates_near(feet.truncate(), BODY_RADIUS) {
                let overlaps = |&span: &(f32, f32)| spans_overlap(span, (feet.z, feet.z + height));
                if !touched.contains(&id) && self.spans(id, feet.truncate()).iter().any(overlaps) {
                    touched.push(id);
                }
            }
        }
        touched
    }
}

/// Whether two ranges of heights overlap by more than rounding.
pub fn spans_overlap(a: (f32, f32), b: (f32, f32)) -> bool {
    a.1.min(b.1) - a.0.max(b.0) > SKIN
}
