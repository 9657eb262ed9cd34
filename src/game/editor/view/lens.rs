//! Converts between the screen and the level, and draws outlines, alike for first person and for the plan.

use bevy::prelude::*;

use crate::canvas::Colour;
use crate::game::editor::widgets::{Board, Ui};
use crate::render::streets::Viewpoint;
use crate::world::map::{BlockFace, Grid, SurfaceHit};
use crate::world::math::{Pose, cell_of, centre_of};

/// An outline is cut off this far in front of the eye.
const NEAR_CELLS: f32 = 0.05;

#[derive(Clone, Copy)]
pub enum Lens {
    /// The picture has been slid `slid` pixels to the right.
    Eye {
        view: Viewpoint,
        slid: i32,
    },
    Plan {
        board: Board,
        storey: usize,
    },
}

impl Lens {
    /// On the plan this may be beyond the map's edge.
    pub fn surface_at(&self, grid: &Grid, pixel: IVec2) -> Option<SurfaceHit> {
        match *self {
            Self::Eye { view, slid } => {
                SurfaceHit::along(grid, view.eye, view.ray_through(pixel - IVec2::X * slid))
            }
            Self::Plan { board, storey } => {
                let point = board.point_at(pixel);
                let stack = grid.stack_under(point).filter(|_| storey > 0);
                let block = stack.map_or(0, |stack| stack.cut_at(storey).0);
                let z = stack.map_or_else(|| grid.default_height(point), |stack| stack.blocks[block].top);
                Some(SurfaceHit { cell: cell_of(point), block, face: BlockFace::Top, point: point.extend(z) })
            }
        }
    }

    /// The storey that a brush paints at `hit`.
    pub fn storey(&self, hit: &SurfaceHit) -> usize {
        match self {
            Self::Eye { .. } if hit.block == 0 && hit.face == BlockFace::Top && hit.point.z < 1.0 => 0,
            Self::Eye { .. } => hit.storey(),
            Self::Plan { storey, .. } => *storey,
        }
    }

    pub fn pixel_of(&self, point: Vec3) -> Option<Vec2> {
        match self {
            Self::Eye { view, slid } => Some(view.pixel_of(point)? + Vec2::X * *slid as f32),
            Self::Plan { board, .. } => Some(board.pixel_of(point.truncate())),
        }
    }

    /// Outlines the face that is pointed at, or on the plan its cell.
    pub fn outline_surface(&self, ui: &mut Ui, grid: &Grid, hit: &SurfaceHit, colour: Colour) {
        let block = grid.stack_in(hit.cell).and_then(|stack| stack.blocks.get(hit.block));
        let (BlockFace::Side(side), Some(block)) = (hit.face, block) else {
            return self.outline_cells(ui, [hit.cell; 2], hit.point.z, colour);
        };
        let (outwards, storey) = (side.outwards().as_vec2() / 2.0, hit.point.z.floor());
        let [left, right] = [1.0, -1.0].map(|way| centre_of(hit.cell) + outwards + outwards.perp() * way);
        let (bottom, top) = (storey.max(block.bottom), (storey + 1.0).min(block.top));
        self.outline(
            ui,
            [left.extend(bottom), left.extend(top), right.extend(top), right.extend(bottom)],
            colour,
        );
    }

    /// Outlines the rectangle between two cells, at height `z`.
    pub fn outline_cells(&self, ui: &mut Ui, [one, other]: [IVec2; 2], z: f32, colour: Colour) {
        if let Self::Plan { board, .. } = self {
            return ui.frame(board.area_of(one, other), colour);
        }
        let (low, high) = (one.min(other).as_vec2(), one.max(other).as_vec2() + 1.0);
        let corners = [low, Vec2::new(high.x, low.y), high, Vec2::new(low.x, high.y)];
        self.outline(ui, corners.map(|corner| corner.extend(z)), colour);
    }

    /// Outlines a box that stands at `pose`, with a tick out from its front.
    pub fn outline_box(&self, ui: &mut Ui, pose: Pose, size: Vec3, colour: Colour) {
        let corners = |z: f32| {
            [(0.5, 0.5), (-0.5, 0.5), (-0.5, -0.5), (0.5, -0.5)]
                .map(|(x, y)| pose.carry(size * Vec3::new(x, y, z)))
        };
        self.outline(ui, corners(0.0), colour);
        // Only the ends of the uprights are drawn, to leave the thing itself in view.
        for (foot, head) in corners(0.0).into_iter().zip(corners(1.0)) {
            self.line(ui, foot, foot.lerp(head, 0.15), colour);
            self.line(ui, head, head.lerp(foot, 0.15), colour);
        }
        let front = Vec3::Y * size.y / 2.0;
        self.line(ui, pose.carry(front), pose.carry(front + Vec3::Y * 0.25), colour);
    }

    pub fn line(&self, ui: &mut Ui, from: Vec3, to: Vec3, colour: Colour) {
        let in_front = |end: Vec3, other: Vec3| match self {
            Self::Eye { view, .. } if view.depth_of(end) < NEAR_CELLS => {
                let share = (NEAR_CELLS - view.depth_of(end)) / (view.depth_of(other) - view.depth_of(end));
                (0.0..=1.0).contains(&share).then(|| self.pixel_of(end.lerp(other, share)))?
            }
            _ => self.pixel_of(end),
        };
        if let Some((from, to)) = in_front(from, to).zip(in_front(to, from)) {
            ui.line(from, to, colour);
        }
    }

    fn outline(&self, ui: &mut Ui, corners: [Vec3; 4], colour: Colour) {
        (0..4).for_each(|index| self.line(ui, corners[index], corners[(index + 1) % 4], colour));
    }
}
