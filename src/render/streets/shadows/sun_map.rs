//! The sun's shadows at one level of detail: parallel slices, each cut into strips.
//!
//! A sunbeam is named by where it would reach height 0: a row across the light, and a step along it.
//! The map holds the height at which each beam is stopped, so whatever is lower on that beam is in shadow.

use glam::{Vec2, Vec3, Vec3A};

use super::slice::{ByReceiver, Slice};
use crate::canvas::{at_least, at_most, fast_floor};
use crate::render::streets::scene::StreetScene;
use crate::world::level::Sun;

const STRIP_BEAMS: usize = 128;
/// Rows this far apart share a slot, which bounds the memory. No view is that wide.
const ROW_SLOTS: usize = 1024;
const MOST_STRIPS_PER_ROW: usize = 32;
/// A surface is looked up this many beams away from itself, or it would shadow itself.
const NORMAL_BIAS_BEAMS: Vec3A = Vec3A::new(0.75, 0.75, 0.1);
/// With the sun straight overhead, a wall would lie along its beams.
const SHORTEST_SHADOW_PER_CELL: f32 = 0.02;

#[derive(Debug)]
struct Strip {
    /// Its row, and its place along the row.
    key: (i32, i32),
    heights: Box<ByReceiver<[f32; STRIP_BEAMS]>>,
}

#[derive(Debug)]
pub struct SunMap {
    /// The way that the light travels, on the map.
    way: Vec2,
    /// The length of the shadow of something one cell high.
    shadow_per_cell: f32,
    beam_cells: f32,
    /// A point's dot products with these are its row and its beam.
    to_row: Vec3A,
    to_beam: Vec3A,
    rows: Vec<Vec<Strip>>,
}

impl SunMap {
    /// `beam_cells` is the distance between beams.
    pub fn new(sun: &Sun, beam_cells: f32) -> Self {
        let (way, direction) = (-sun.angle.direction(), sun.direction());
        let shadow_per_cell = (direction.truncate().length() / direction.z).max(SHORTEST_SHADOW_PER_CELL);
        Self {
            way,
            shadow_per_cell,
            beam_cells,
            to_row: (way.perp().extend(0.0) / beam_cells).into(),
            to_beam: (way.extend(shadow_per_cell) / beam_cells).into(),
            rows: (0..ROW_SLOTS).map(|_| Vec::new()).collect(),
        }
    }

    /// Forgets the strips that pass through an upright cylinder.
    pub fn forget(&mut self, base: Vec3, radius: f32, height: f32) {
        let (base, reach) = (Vec3A::from(base), radius / self.beam_cells + 1.0);
        let (row, beam) = (base.dot(self.to_row), base.dot(self.to_beam));
        let strip_of = |beam: f32| (beam as i32).div_euclid(STRIP_BEAMS as i32);
        let strips = strip_of(beam - reach)..=strip_of(beam + reach + height * self.to_beam.z);
        for row in ((row - reach) as i32..=(row + reach) as i32).take(ROW_SLOTS) {
            self.rows[row as usize % ROW_SLOTS].retain(|strip| !strips.contains(&strip.key.1));
        }
    }

    /// Whether the sun shines on a surface at `point`. A zero `normal` is a sprite's.
    #[inline]
    pub fn reaches(&mut self, point: Vec3A, normal: Vec3A, scene: &StreetScene) -> bool {
        let point = point + normal * NORMAL_BIAS_BEAMS * self.beam_cells;
        let (row, beam) = (fast_floor(point.dot(self.to_row)), fast_floor(point.dot(self.to_beam)));
        let (key, slot) = ((row, beam.div_euclid(STRIP_BEAMS as i32)), row as usize % ROW_SLOTS);
        let index = self.rows[slot].iter().position(|strip| strip.key == key);
        let index = index.unwrap_or_else(|| self.cast(key, slot, scene));
        point.z >= self.rows[slot][index].heights.get(normal == Vec3A::ZERO)[beam as usize % STRIP_BEAMS]
    }

    /// Adds a strip to its slot, and gives its index there.
    #[cold]
    fn cast(&mut self, key: (i32, i32), slot: usize, scene: &StreetScene) -> usize {
        let Self { way, shadow_per_cell, beam_cells, .. } = *self;
        let (lowest, highest) =
            (scene.level.grid.lowest(), scene.level.grid.highest().max(scene.drawables.highest()));
        // The slice starts where the strip's first beam comes down past the highest thing in the level.
        let lead = highest * shadow_per_cell;
        let first_beam = (key.1 * STRIP_BEAMS as i32) as f32 + 0.5;
        let slice = Slice {
            from: way.perp() * (key.0 as f32 + 0.5) * beam_cells + way * (first_beam * beam_cells - lead),
            way,
            length: (highest - lowest) * shadow_per_cell + STRIP_BEAMS as f32 * beam_cells,
        };
        let rise_per_beam = beam_cells / shadow_per_cell;
        let mut heights = Box::new(ByReceiver::new([f32::MIN; STRIP_BEAMS]));
        slice.cut(scene, None, |slab| {
            let first_beam_past = |distance: f32, height: f32| {
                (((distance - lead + height * shadow_per_cell) / beam_cells + 1.0) as usize).min(STRIP_BEAMS)
            };
            let beams = first_beam_past(slab.near, slab.bottom)..first_beam_past(slab.far, slab.top);
            let first_height = (lead - slab.near) / shadow_per_cell;
            heights.shadow(&slab, |heights| {
                for beam in beams.clone() {
                    let stopped = at_most(slab.top, first_height + beam as f32 * rise_per_beam);
                    heights[beam] = at_least(heights[beam], stopped);
                }
            });
        });
        let strips = &mut self.rows[slot];
        if strips.len() == MOST_STRIPS_PER_ROW {
            strips.clear();
        }
        strips.retain(|strip| strip.key.0 == key.0);
        strips.push(Strip { key, heights });
        strips.len() - 1
    }
}
