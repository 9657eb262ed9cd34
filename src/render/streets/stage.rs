//! The things to draw, filed by place so that a frame looks only at those near its view.

use glam::IVec2;

use super::surfaces::Surfaces;
use super::view::{Area, Projection};
use super::{Scene, props, sheets};
use crate::world::{Buckets, Figure, Picture, Pose, Shape};

/// A thing as it looks right now.
#[derive(Debug)]
pub struct Actor {
    pub figure: Figure,
    pub pose: Pose,
    pub present: bool,
    /// How far a door has slid aside, from 0 to 1.
    pub openness: f32,
    /// Whether its glowing colours glow.
    pub powered: bool,
    /// What is on its screen, if it has one.
    pub picture: Option<Picture>,
}

/// A place on the [`Stage`].
#[derive(Clone, Copy, Debug)]
pub struct ActorId(usize);

#[derive(Debug)]
pub struct Stage {
    actors: Vec<Actor>,
    buckets: Buckets<4>,
}

impl Stage {
    pub fn new(map_size: IVec2) -> Self {
        Self { actors: Vec::new(), buckets: Buckets::new(map_size) }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.actors.is_empty()
    }

    /// Adds an actor, which shows once it has been updated.
    pub fn add(&mut self, figure: Figure) -> ActorId {
        self.actors.push(Actor {
            figure,
            pose: Pose::default(),
            present: true,
            openness: 0.0,
            powered: true,
            picture: None,
        });
        ActorId(self.actors.len() - 1)
    }

    pub fn update(&mut self, id: ActorId, change: impl FnOnce(&mut Actor)) {
        let actor = &mut self.actors[id.0];
        change(actor);
        self.buckets.put(id.0, actor.pose.position.truncate(), actor.figure.radius());
    }

    pub(super) fn draw(&self, scene: &Scene, projection: &Projection, seen: Area, surfaces: &mut Surfaces) {
        for actor in self.buckets.within(seen.low, seen.high).map(|index| &self.actors[index]) {
            let columns = projection.columns_showing(actor.pose.position.truncate(), actor.figure.radius());
            if columns.is_empty() || !actor.present {
                continue;
            }
            match &actor.figure.shape {
                Shape::Model(prop) => props::draw(actor, prop, scene, projection, columns, surfaces),
                Shape::Sprite(texture) | Shape::Panel(texture) | Shape::Partition(texture) => {
                    sheets::draw(actor, scene.texture(*texture), scene, projection, columns, surfaces);
                }
            }
        }
    }
}
