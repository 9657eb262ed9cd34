//! Casts a ray for each column, from near to far, and decides which rows each block gets.
//! `faces` fills them in.

use glam::Vec2;

use super::faces::ColumnPainter;
use super::row_mask::RowMask;
use crate::render::streets::gbuffer::GBuffer;
use crate::render::streets::perspective::{Area, Perspective};
use crate::render::streets::scene::StreetScene;
use crate::world::map::{Grid, Stack};
use crate::world::math::GridWalk;

/// Returns the part of the map that the rays reached. Nothing outside it can be visible.
pub fn draw(scene: &StreetScene, projection: &Perspective, gbuffer: &mut GBuffer) -> Area {
    let origin = projection.eye.truncate();
    let mut seen = Area { low: origin, high: origin };
    for (index, column) in gbuffer.columns.iter_mut().enumerate() {
        let ray = projection.ray(index);
        let mut painter = ColumnPainter { scene, projection, ray, column };
        let mut open = RowMask::ALL;
        let reach = projection.reach / ray.length();
        let ended = cast(&scene.level.grid, reach, &mut open, &mut painter);
        open.spans().for_each(|rows| painter.sky(rows));
        let end: Vec2 = origin + ray * if open.is_empty() { ended } else { reach };
        seen = Area { low: seen.low.min(end), high: seen.high.max(end) };
    }
    seen
}

/// Returns the depth at which the ray ended.
#[inline]
fn cast(grid: &Grid, reach: f32, open: &mut RowMask, painter: &mut ColumnPainter) -> f32 {
    let projection = painter.projection;
    let eye = projection.eye;
    let Some(mut walk) = GridWalk::within(grid.size(), eye.truncate(), painter.ray) else {
        return 0.0;
    };
    let mut near_scale = projection.scale_at(walk.distance);
    let mut entering = walk.distance > 0.0;
    let mut here = grid.stack_id(walk.cell);
    while let Some(id) = here.filter(|_| walk.distance < reach) {
        let stack = grid.stack(id);
        if entering {
            for block in &stack.blocks {
                let rows = open.take(projection.rows(block.bottom, block.top, near_scale));
                if !rows.is_empty() {
                    painter.wall(block, walk.side(), walk.distance, near_scale, rows);
                }
            }
            // Every farther block shows inside this band of rows, so the ray stops once it is covered.
            let band = projection.rows(grid.lowest().min(eye.z), grid.highest().max(eye.z), near_scale);
            if open.within(band).is_empty() {
                break;
            }
        }
        // A stretch of identical cells has no walls in it, and its floor is one span.
        while here == Some(id) && walk.distance < reach {
            walk.advance();
            here = grid.stack_id(walk.cell);
        }
        let far_scale = projection.scale_at(walk.distance.min(reach));
        draw_tops_and_undersides(stack, near_scale, far_scale, open, painter);
        (near_scale, entering) = (far_scale, true);
    }
    walk.distance
}

/// Draws blocks' tops and undersides, from the eye's height outwards, so that nearer ones hide farther ones.
#[inline]
fn draw_tops_and_undersides(
    stack: &Stack,
    near_scale: f32,
    far_scale: f32,
    open: &mut RowMask,
    painter: &mut ColumnPainter,
) {
    let projection = painter.projection;
    for block in stack.blocks.iter().rev() {
        let rise = block.top - projection.eye.z;
        if rise < 0.0 {
            let rows = projection.row_below(rise, far_scale)..projection.row_below(rise, near_scale);
            painter.roof(block, open.take(rows));
        }
    }
    for block in &stack.blocks {
        let rise = block.bottom - projection.eye.z;
        if rise > 0.0 {
            let rows = projection.row_below(rise, near_scale)..projection.row_below(rise, far_scale);
            painter.ceiling(block, open.take(rows));
        }
    }
}
