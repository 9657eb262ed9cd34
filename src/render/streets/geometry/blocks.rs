//! Casts a ray for each column, from near to far, and decides which rows each block gets.
//! `faces` fills them in.

use glam::Vec2;

use super::faces::ColumnPainter;
use crate::canvas::{at_least, at_most};
use crate::render::streets::gbuffer::GBuffer;
use crate::render::streets::perspective::{Area, Perspective};
use crate::render::streets::row_mask::RowMask;
use crate::render::streets::scene::StreetScene;
use crate::render::style::Style;
use crate::world::map::{Grid, Stack};
use crate::world::math::{GridWalk, Side};

/// A step that is lower than this on screen is drawn as floor, or a far kerb would be a crawling dotted line.
const THINNEST_STEP_PIXELS: f32 = 0.75;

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
    let mut here = grid.stack_id(walk.cell);
    let mut floor_before = f32::MIN;
    let mut lowest_slope = f32::MIN;
    let (lowest, highest) = (at_most(grid.lowest(), eye.z), at_least(grid.highest(), eye.z));
    let has_sun = painter.scene.level.environment.sun.is_some();
    let mut entering = walk.distance > 0.0;
    while let Some(id) = here.filter(|_| walk.distance < reach) {
        let (stack, near) = (grid.stack(id), walk.distance);
        // Most of a landscape is behind nearer ground, and this is the quickest way to tell.
        let rise = stack.top() - eye.z;
        let shows_near = rise >= lowest_slope * near;
        let near_scale = projection.scale_at(near);
        if entering && shows_near {
            draw_walls(stack, (walk.side(), near, near_scale), floor_before, open, painter);
            // Every farther block shows inside this band of rows, so the ray stops once it is covered.
            if open.within(projection.rows(lowest, highest, near_scale)).is_empty() {
                break;
            }
        } else if highest - eye.z < lowest_slope * near && lowest_slope > 0.0 {
            break;
        }
        // A stretch of identical cells has no walls in it, and its floor is one span.
        while here == Some(id) && walk.distance < reach {
            walk.advance();
            here = grid.stack_id(walk.cell);
        }
        // Under a sun or moonlight, water at the map's edge runs on to the horizon.
        let is_open_sea = here.is_none() && stack.water && stack.blocks.len() == 1 && has_sun;
        let far = if is_open_sea { reach } else { at_most(walk.distance, reach) };
        if shows_near || rise >= lowest_slope * far {
            draw_tops_and_undersides(stack, near_scale, projection.scale_at(far), open, painter);
            lowest_slope = projection.lowest_slope(*open);
        }
        (entering, floor_before) = (true, stack.blocks[0].top);
    }
    walk.distance
}

/// Draws the `side` of each block, where the ray comes to it from a floor at the height `floor_before`.
#[inline]
fn draw_walls(
    stack: &Stack,
    (side, depth, scale): (Side, f32, f32),
    floor_before: f32,
    open: &mut RowMask,
    painter: &mut ColumnPainter,
) {
    let projection = painter.projection;
    for block in &stack.blocks {
        let rows = open.take(projection.rows(block.bottom, block.top, scale));
        if rows.is_empty() {
            continue;
        }
        let step_pixels = (block.top - floor_before) * scale;
        let is_thin_step =
            painter.scene.style == Style::Full && step_pixels > 0.0 && step_pixels < THINNEST_STEP_PIXELS;
        if is_thin_step && block.top < projection.eye.z && !stack.water {
            painter.roof(block, false, rows);
        } else {
            painter.wall(block, side, depth, scale, rows);
        }
    }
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
    for (index, block) in stack.blocks.iter().enumerate().rev() {
        let rise = block.top - projection.eye.z;
        if rise < 0.0 {
            let rows = projection.row_below(rise, far_scale)..projection.row_below(rise, near_scale);
            painter.roof(block, stack.water && index == 0, open.take(rows));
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
