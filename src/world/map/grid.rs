//! The map. A cell is a stack of blocks, so kerbs, towers, arches and bridges are all one case.

use glam::{IVec2, Vec2, Vec3};

use super::clearance::{STANDING_HEIGHT, STEP_HEIGHT};
use super::terrain::Terrain;
use crate::canvas::TextureId;
use crate::world::math::{Side, cell_of};

#[derive(Clone, Debug, PartialEq)]
pub struct Block {
    pub bottom: f32,
    pub top: f32,
    /// For each [`Side`], a texture for each storey from height 0. The last repeats.
    pub sides: [Vec<TextureId>; 4],
    pub roof: TextureId,
    pub ceiling: TextureId,
    /// The share of its top that is puddle.
    pub wet: f32,
}

impl Block {
    pub fn storeys(&self, side: Side) -> &[TextureId] {
        &self.sides[side as usize]
    }

    pub fn texture_at(&self, side: Side, storey: usize) -> TextureId {
        let storeys = self.storeys(side);
        storeys[storey.min(storeys.len() - 1)]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stack {
    /// From the ground up, never empty, and none overlapping.
    pub blocks: Vec<Block>,
    /// Whether a wall stands where the floor would be.
    pub walled: bool,
    /// Whether the floor is deep water, which cannot be walked on.
    pub water: bool,
}

impl Stack {
    /// The heights at which one can stand upright, lowest first.
    pub fn surfaces(&self) -> impl Iterator<Item = f32> {
        let tops = self.blocks.iter().map(|block| block.top);
        tops.filter(|&top| self.ceiling_over(top) - top >= STANDING_HEIGHT)
    }

    pub fn lowest_surface(&self) -> f32 {
        self.surfaces().next().unwrap_or_else(|| self.top())
    }

    /// The underside of the first block that reaches above `height`, or infinity in the open.
    pub fn ceiling_over(&self, height: f32) -> f32 {
        let above = self.blocks.iter().find(|block| block.top > height);
        above.map_or(f32::INFINITY, |block| block.bottom)
    }

    /// Whether something standing at `height` is inside a block, or under the ground.
    pub fn is_solid_at(&self, height: f32) -> bool {
        height < self.blocks[0].top || self.ceiling_over(height) <= height
    }

    /// The index of the block that a plan of one storey shows, and whether that is a wall there.
    pub fn cut_at(&self, storey: usize) -> (usize, bool) {
        if storey == 0 {
            return (0, self.walled);
        }
        let height = storey as f32 + 0.5;
        (self.blocks.iter().rposition(|block| block.bottom <= height).unwrap_or(0), self.is_solid_at(height))
    }

    /// The top of the highest block, where rain lands.
    pub fn top(&self) -> f32 {
        self.blocks.last().map_or(0.0, |block| block.top)
    }
}

/// An index into a grid's list of stacks. Cells that are alike share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StackId(pub u16);

#[derive(Clone, Debug)]
pub struct Grid {
    size: IVec2,
    cells: Vec<StackId>,
    stacks: Vec<Stack>,
    lowest: f32,
    highest: f32,
    pub terrain: Option<Terrain>,
}

impl Grid {
    /// `cells` holds whole rows of `width`, north first.
    pub fn new(width: usize, cells: Vec<StackId>, mut stacks: Vec<Stack>) -> Self {
        let lowest = stacks.iter().map(|stack| stack.blocks[0].bottom).fold(f32::MAX, f32::min);
        let highest = stacks.iter().map(Stack::top).fold(f32::MIN, f32::max);
        // All ground reaches equally deep, so that the side of a pit has no gap in it.
        for stack in &mut stacks {
            stack.blocks[0].bottom = lowest;
        }
        let size = IVec2::new(width as i32, (cells.len() / width) as i32);
        Self { size, cells, stacks, lowest, highest, terrain: None }
    }

    /// A map of one kind of cell, large enough for a terrain of `footprint` cells and a wide margin.
    pub fn surrounding(footprint: Vec2, stack: Stack) -> Self {
        const MARGIN_CELLS: i32 = 32;
        let size = footprint.ceil().as_ivec2() + 2 * MARGIN_CELLS;
        Self::new(size.x as usize, vec![StackId(0); (size.x * size.y) as usize], vec![stack])
    }

    pub fn middle(&self) -> Vec2 {
        self.size.as_vec2() / 2.0
    }

    pub fn size(&self) -> IVec2 {
        self.size
    }

    pub fn lowest(&self) -> f32 {
        self.lowest
    }

    pub fn highest(&self) -> f32 {
        self.highest
    }

    #[inline]
    pub fn stack_id(&self, cell: IVec2) -> Option<StackId> {
        let inside = cell.as_uvec2().cmplt(self.size.as_uvec2()).all();
        inside.then(|| self.cells[(cell.y * self.size.x + cell.x) as usize])
    }

    #[inline]
    pub fn stack(&self, id: StackId) -> &Stack {
        &self.stacks[usize::from(id.0)]
    }

    /// Each kind of cell.
    pub fn stacks(&self) -> &[Stack] {
        &self.stacks
    }

    pub fn stack_in(&self, cell: IVec2) -> Option<&Stack> {
        self.stack_id(cell).map(|id| self.stack(id))
    }

    pub fn stack_under(&self, point: Vec2) -> Option<&Stack> {
        self.stack_in(cell_of(point))
    }

    /// The height of a thing or a player that is placed at `point` with no height given.
    pub fn default_height(&self, point: Vec2) -> f32 {
        let floor = self.stack_under(point).map_or(0.0, Stack::lowest_surface);
        self.terrain
            .as_ref()
            .and_then(|terrain| terrain.lowest_surface(point))
            .map_or(floor, |ground| ground.max(floor))
    }

    /// The heights at which a body at `point` might stand.
    pub fn footholds(&self, point: Vec2) -> impl Iterator<Item = f32> {
        let on_blocks = self.stack_under(point).into_iter().flat_map(Stack::surfaces);
        on_blocks.chain(self.terrain.iter().flat_map(move |terrain| terrain.tops_near(point)))
    }
}

/// The block that `feet` are on, unless they are on something above it.
pub fn block_underfoot(feet: Vec3, grid: &Grid) -> Option<&Block> {
    let reach = if grid.terrain.is_some() { 1e-3 } else { STEP_HEIGHT };
    grid.stack_under(feet.truncate())?.blocks.iter().find(|block| (block.top - feet.z).abs() <= reach)
}
