//! Cast shadows. The sun stays to the right of the camera, so they sweep round as the model turns.
//!
//! The model is sheared, layer by layer, until the sun is straight overhead. A place is then in shadow
//! if any voxel is above it.

use glam::{IVec2, IVec3, Vec2};

use super::orthographic::Orthographic;
use crate::world::math::Side;
use crate::world::voxel::Shell;

/// Where the sun is, for each layer up: to the right of the screen, and towards the camera.
const SUN_PER_LAYER: Vec2 = Vec2::new(0.85, 0.5);
/// A side that the sun merely grazes counts as shaded.
const GRAZING: f32 = 0.2;

#[derive(Default)]
pub struct Sunlight {
    /// The sideways step towards the sun for each layer up, in the model's own axes.
    sun: Vec2,
    /// How far the shear moves each layer, from the sea's up to the one above the top.
    layer_offsets: Vec<IVec2>,
    size: IVec2,
    /// For each sheared position, one more than the highest layer on it.
    heights: Vec<u16>,
}

impl Sunlight {
    /// The shear starts from the layer `floor`, so empty layers under a model do not change its shadows.
    pub fn cast(&mut self, shell: &Shell, floor: i32, projection: &Orthographic) {
        self.sun = projection.right * SUN_PER_LAYER.x + projection.towards * SUN_PER_LAYER.y;
        let (sun, layers) = (self.sun, shell.size.z);
        // The margin makes every sheared position positive, whichever way the sun lies.
        let margin = (sun.max(Vec2::ZERO) * layers as f32).ceil().as_ivec2();
        self.layer_offsets.clear();
        self.layer_offsets
            .extend((0..=layers).map(|z| margin - (sun * (z - floor).max(0) as f32).round().as_ivec2()));
        self.size = shell.size.truncate() + layers + 1;
        self.heights.clear();
        self.heights.resize((self.size.x * self.size.y) as usize, 0);
        for voxel in shell.all() {
            if let Some(index) = self.index(voxel.at) {
                self.heights[index] = self.heights[index].max(voxel.at.z as u16 + 1);
            }
        }
    }

    /// Whether the sun shines into the empty voxel at `air`.
    #[inline]
    pub fn reaches(&self, air: IVec3) -> bool {
        self.index(air).is_none_or(|index| i32::from(self.heights[index]) <= air.z)
    }

    /// Whether a side is turned to the sun.
    pub fn shines_on(&self, side: Side) -> bool {
        side.outwards().as_vec2().dot(self.sun) > GRAZING
    }

    #[inline]
    fn index(&self, at: IVec3) -> Option<usize> {
        let sheared = at.truncate() + self.layer_offsets[at.z as usize];
        sheared
            .as_uvec2()
            .cmplt(self.size.as_uvec2())
            .all()
            .then(|| (sheared.y * self.size.x + sheared.x) as usize)
    }
}
