//! The exact point of the map that a ray meets, for pointing at it.

use glam::{IVec2, Vec3};

use super::grid::Grid;
use crate::canvas::TextureId;
use crate::world::math::{GridWalk, Side, cell_of};

/// A ray is tested against terrain at steps of this length.
const TERRAIN_STEP_CELLS: f32 = 0.05;
const FARTHEST_TERRAIN_CELLS: f32 = 128.0;
/// A point this little below a storey is counted in it, which allows for a kerb or a slab.
const STOREY_SLACK_CELLS: f32 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlockFace {
    Side(Side),
    Top,
    Bottom,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SurfaceHit {
    pub cell: IVec2,
    /// The index of the block in its stack.
    pub block: usize,
    pub face: BlockFace,
    pub point: Vec3,
}

impl SurfaceHit {
    /// The first block or terrain that a ray meets. One that the ray starts inside is seen through.
    pub fn along(grid: &Grid, eye: Vec3, ray: Vec3) -> Option<Self> {
        let block = Self::on_blocks(grid, eye, ray);
        let reach = block.map_or(FARTHEST_TERRAIN_CELLS, |block| block.point.distance(eye));
        let terrain = grid.terrain.as_ref().and_then(|terrain| {
            let steps = (1..(reach / TERRAIN_STEP_CELLS) as u32).map(|step| step as f32 * TERRAIN_STEP_CELLS);
            steps.map(|distance| eye + ray.normalize() * distance).find_map(|point| {
                let (point, z) =
                    (point.truncate(), terrain.lowest_surface(point.truncate()).filter(|&z| z >= point.z)?);
                Some(Self { cell: cell_of(point), block: 0, face: BlockFace::Top, point: point.extend(z) })
            })
        });
        terrain.or(block)
    }

    /// The storey that the surface belongs to: a floor's is the one above it, and a ceiling's the one below.
    pub fn storey(&self) -> usize {
        let nudge = match self.face {
            BlockFace::Side(_) => 0.0,
            BlockFace::Top => STOREY_SLACK_CELLS,
            BlockFace::Bottom => -STOREY_SLACK_CELLS,
        };
        (self.point.z + nudge) as usize
    }

    pub fn texture(&self, grid: &Grid) -> Option<TextureId> {
        let block = grid.stack_in(self.cell)?.blocks.get(self.block)?;
        Some(match self.face {
            BlockFace::Side(side) => block.texture_at(side, self.storey()),
            BlockFace::Top => block.roof,
            BlockFace::Bottom => block.ceiling,
        })
    }

    fn on_blocks(grid: &Grid, eye: Vec3, ray: Vec3) -> Option<Self> {
        let mut walk = GridWalk::within(grid.size(), eye.truncate(), ray.truncate())?;
        loop {
            let (cell, near, side, stack) =
                (walk.cell, walk.distance, walk.side(), grid.stack_in(walk.cell)?);
            walk.advance();
            let entry_height = eye.z + ray.z * near;
            let hits = stack.blocks.iter().enumerate().filter_map(|(index, block)| {
                let (face, depth) = match () {
                    () if entry_height >= block.top => (BlockFace::Top, (block.top - eye.z) / ray.z),
                    () if entry_height < block.bottom => (BlockFace::Bottom, (block.bottom - eye.z) / ray.z),
                    () => (BlockFace::Side(side), near),
                };
                (depth > 0.0 && (near..=walk.distance).contains(&depth)).then_some((index, face, depth))
            });
            if let Some((block, face, depth)) = hits.min_by(|a, b| a.2.total_cmp(&b.2)) {
                return Some(Self { cell, block, face, point: eye + ray * depth });
            }
        }
    }
}
