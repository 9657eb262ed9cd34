//! The sun's shadows: parallel slices, in tiles, at several levels of detail.
//!
//! A sunbeam is named by where it would reach height 0: a row across the light, and a step along it.
//! The map holds the height at which each beam is stopped, so whatever is lower on that beam is in shadow.

use glam::{IVec2, Vec2, Vec3A, Vec4};

use super::slice::{ByReceiver, Slice};
use super::slice_cache::SliceCache;
use crate::canvas::{at_least, at_most, fast_floor, whole_parts};
use crate::render::streets::drawables::{Drawable, Mobility};
use crate::render::streets::scene::StreetScene;
use crate::world::level::Sun;
use crate::world::math::cells_between;

/// For each level of detail, the beams in a cell, and the depth in cells to which it serves.
const BEAMS_PER_CELL: [f32; 4] = [32.0, 12.0, 4.0, 1.0];
const FARTHEST_CELLS: Vec4 = Vec4::new(4.0, 14.0, 48.0, f32::INFINITY);
const TILE_ROWS: usize = 64;
const TILE_BEAMS: usize = 128;
/// Tiles this far apart share a slot. No view is that wide.
const SLOTS_PER_SIDE: usize = 32;
const SLOTS: usize = BEAMS_PER_CELL.len() * SLOTS_PER_SIDE * SLOTS_PER_SIDE;
/// A surface is looked up this many beams away from itself, or it would shadow itself.
const NORMAL_BIAS_BEAMS: Vec3A = Vec3A::new(0.75, 0.75, 0.1);
/// With the sun straight overhead, a wall would lie along its beams.
const SHORTEST_SHADOW_PER_CELL: f32 = 0.02;

/// For each beam of a row, the height at which it is stopped. The unit is the distance between beams.
type Heights = ByReceiver<[f32; TILE_BEAMS]>;

#[derive(Debug)]
struct Tile {
    /// In tiles, across the light and along it.
    place: IVec2,
    rows: SliceCache<Heights, TILE_ROWS>,
}

/// The axes of a sun's map.
#[derive(Clone, Copy, Debug)]
pub struct SunAxes {
    /// The way that the light travels, on the map.
    way: Vec2,
    /// The length of the shadow of something one cell high.
    shadow_per_cell: f32,
}

impl SunAxes {
    /// A point or a direction as its row, its beam and its height, all in cells.
    #[inline]
    pub fn convert(self, point: Vec3A) -> Vec3A {
        let (on_map, height) = (point.truncate(), point.z);
        Vec3A::new(on_map.dot(self.way.perp()), on_map.dot(self.way) + height * self.shadow_per_cell, height)
    }

    /// How far off a surface it is looked up, in beams.
    pub fn bias(self, normal: Vec3A) -> Vec3A {
        self.convert(normal * NORMAL_BIAS_BEAMS)
    }
}

#[derive(Debug)]
pub struct SunMap {
    pub axes: SunAxes,
    slots: Box<[Option<Box<Tile>>; SLOTS]>,
    pub(super) tiles: usize,
}

impl SunMap {
    pub fn new(sun: &Sun) -> Self {
        let direction = sun.direction();
        let shadow_per_cell = (direction.truncate().length() / direction.z).max(SHORTEST_SHADOW_PER_CELL);
        Self {
            axes: SunAxes { way: -sun.angle.direction(), shadow_per_cell },
            slots: Box::new([const { None }; SLOTS]),
            tiles: 0,
        }
    }

    pub(super) fn clear(&mut self) {
        self.slots.fill_with(|| None);
        self.tiles = 0;
    }

    /// Forgets the slices that pass through a thing.
    pub(super) fn forget(&mut self, drawable: &Drawable) {
        let base = self.axes.convert(drawable.stance().pose.position.into()).truncate();
        let top = base + Vec2::Y * drawable.figure.height * self.axes.shadow_per_cell;
        for (detail, beams_per_cell) in BEAMS_PER_CELL.into_iter().enumerate() {
            let first = ((base - drawable.radius) * beams_per_cell - 2.0).as_ivec2();
            let last = ((top + drawable.radius) * beams_per_cell + 1.0).as_ivec2();
            let first_tile = tile_of(first);
            for place in cells_between(first_tile, tile_of(last).min(first_tile + SLOTS_PER_SIDE as i32)) {
                let Some(tile) = &mut self.slots[slot_of(detail, place)] else { continue };
                let first_row = tile.place.x * TILE_ROWS as i32;
                for row in first.x.max(first_row)..=last.x.min(first_row + TILE_ROWS as i32 - 1) {
                    tile.rows.forget(row as usize, drawable.mobility());
                }
            }
        }
    }

    /// Whether the sun shines on a surface that is seen from `depth` away. `point` and `bias` come from the axes.
    #[inline]
    pub fn reaches(
        &mut self,
        point: Vec3A,
        bias: Vec3A,
        is_sprite: bool,
        depth: f32,
        scene: &StreetScene,
    ) -> bool {
        let detail = FARTHEST_CELLS.cmpge(Vec4::splat(depth)).bitmask().trailing_zeros() as usize
            % BEAMS_PER_CELL.len();
        let point = point * BEAMS_PER_CELL[detail] + bias;
        let [row, along, ..] = whole_parts(point.extend(0.0));
        let beam = IVec2::new(row as i32, along as i32);
        let tile =
            self.slots[slot_of(detail, tile_of(beam))].as_ref().filter(|tile| tile.place == tile_of(beam));
        let height = |heights: &Heights| heights.get(is_sprite)[beam.y as usize % TILE_BEAMS];
        point.z
            >= match tile.and_then(|tile| tile.rows.get(beam.x as usize)) {
                Some(heights) => height(heights),
                None => height(self.cast(detail, beam.x, beam.y, scene)),
            }
    }

    /// Brings the strip that holds a beam up to date.
    #[cold]
    #[inline(never)]
    fn cast(&mut self, detail: usize, row: i32, along: i32, scene: &StreetScene) -> &Heights {
        let place = tile_of(IVec2::new(row, along));
        let tile = self.slots[slot_of(detail, place)].get_or_insert_with(|| {
            self.tiles += 1;
            Box::new(Tile { place, rows: SliceCache::new(ByReceiver::new([f32::MIN; TILE_BEAMS])) })
        });
        if tile.place != place {
            tile.place = place;
            tile.rows.clear();
        }
        let first_beam = IVec2::new(row, place.y * TILE_BEAMS as i32);
        let strip = Strip { axes: self.axes, beam_cells: BEAMS_PER_CELL[detail].recip(), first_beam };
        tile.rows.refresh(row as usize, |mobility, heights| strip.cast(mobility, scene, heights))
    }
}

#[inline]
fn tile_of(beam: IVec2) -> IVec2 {
    IVec2::new(beam.x >> TILE_ROWS.ilog2(), beam.y >> TILE_BEAMS.ilog2())
}

#[inline]
fn slot_of(detail: usize, tile: IVec2) -> usize {
    (detail * SLOTS_PER_SIDE + tile.x as usize % SLOTS_PER_SIDE) * SLOTS_PER_SIDE
        + tile.y as usize % SLOTS_PER_SIDE
}

/// The beams of one row of a tile.
struct Strip {
    axes: SunAxes,
    /// The distance between beams.
    beam_cells: f32,
    first_beam: IVec2,
}

impl Strip {
    fn cast(&self, mobility: Mobility, scene: &StreetScene, heights: &mut Heights) {
        let Self { axes: SunAxes { way, shadow_per_cell }, beam_cells, first_beam } = *self;
        let (lowest, highest) =
            (scene.level.grid.lowest(), scene.level.grid.highest().max(scene.drawables.highest()));
        // The slice starts where the strip's first beam comes down past the highest thing in the level.
        let lead = highest * shadow_per_cell;
        let start = (first_beam.as_vec2() + 0.5) * beam_cells;
        let slice = Slice {
            from: way.perp() * start.x + way * (start.y - lead),
            way,
            length: (highest - lowest) * shadow_per_cell + TILE_BEAMS as f32 * beam_cells,
        };
        let (beams_per_cell, rise_per_beam) = (beam_cells.recip(), shadow_per_cell.recip());
        slice.cut(scene, mobility, None, |slab| {
            let first_beam_past = |distance: f32, height: f32| {
                let beam = (distance - lead + height * shadow_per_cell) * beams_per_cell + 1.0;
                fast_floor(at_most(at_least(beam, 0.0), TILE_BEAMS as f32))
            };
            let beams = first_beam_past(slab.near, slab.bottom)..first_beam_past(slab.far, slab.top);
            let (first_height, top) =
                ((lead - slab.near) * rise_per_beam * beams_per_cell, slab.top * beams_per_cell);
            heights.shadow(&slab, |heights| {
                for (height, beam) in
                    heights[..beams.end as usize].iter_mut().zip(0..).skip(beams.start as usize)
                {
                    *height = at_least(*height, at_most(top, first_height + beam as f32 * rise_per_beam));
                }
            });
        });
    }
}
