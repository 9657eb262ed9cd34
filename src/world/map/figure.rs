//! The shape and size of a thing or a terrain, for both drawing and collision.

use std::sync::Arc;

use glam::{Vec2, Vec3};

use crate::canvas::TextureId;
use crate::world::math::cell_of;
use crate::world::voxel::{ModelScreen, Prop};

#[derive(Clone, Debug)]
pub enum Shape {
    /// A picture that always turns to the camera.
    Sprite(TextureId),
    /// A flat picture that keeps its yaw.
    Panel(TextureId),
    /// A flat picture across a cell, tiled as a wall is: a door or a fence.
    Partition(TextureId),
    Model(Arc<Prop>),
}

/// A shape at its size.
#[derive(Clone, Debug)]
pub struct Figure {
    pub shape: Shape,
    /// Width and depth in cells, before it is turned.
    pub footprint: Vec2,
    pub height: f32,
}

impl Figure {
    pub fn model(prop: Arc<Prop>, voxel_cells: f32) -> Self {
        let size = prop.size().as_vec3() * voxel_cells;
        Self { shape: Shape::Model(prop), footprint: size.truncate(), height: size.z }
    }

    /// How far it can reach from its pivot, however it is turned.
    pub fn radius(&self) -> f32 {
        self.footprint.length() / 2.0
    }

    /// Whether a point of its box is filled. `offset` is from its pivot, in its own axes. Only a model has gaps.
    pub fn is_filled_at(&self, offset: Vec3) -> bool {
        let Shape::Model(prop) = &self.shape else { return true };
        let voxel = (offset + (self.footprint / 2.0).extend(0.0)) * prop.size().z as f32 / self.height;
        let runs = prop.at_least(1.0).runs(cell_of(voxel.truncate())).unwrap_or_default();
        runs.iter().any(|run| (run.bottom..run.top).contains(&voxel.z))
    }

    pub fn screen(&self) -> Option<&ModelScreen> {
        match &self.shape {
            Shape::Model(prop) => prop.screen.as_ref(),
            _ => None,
        }
    }

    pub fn scaled(&self, scale: f32) -> Self {
        Self { shape: self.shape.clone(), footprint: self.footprint * scale, height: self.height * scale }
    }
}
