//! Voxel models in the street. Each screen column's ray walks the model's own grid, as it does the map's.

use std::ops::Range;

use glam::{IVec2, Vec2};

use super::grain::{SMALLEST_GRAINED_CELLS, SMALLEST_SPECKLED_VOXEL_PIXELS, grained};
use super::row_mask::RowMask;
use crate::canvas::Texel;
use crate::render::streets::drawables::Drawable;
use crate::render::streets::gbuffer::{Column, Facing, GBuffer};
use crate::render::streets::perspective::Perspective;
use crate::render::streets::scene::StreetScene;
use crate::render::style::Style;
use crate::world::math::{GridWalk, Side, in_frame_of};
use crate::world::television::TvPicture;
use crate::world::voxel::{Columns, ModelScreen, Prop, Run};

/// Voxels smaller than this on screen are merged, or thin poles would wink in and out.
const SMALLEST_VOXEL_PIXELS: f32 = 0.7;

pub fn draw(
    drawable: &Drawable,
    prop: &Prop,
    scene: &StreetScene,
    projection: &Perspective,
    screen_columns: Range<usize>,
    gbuffer: &mut GBuffer,
) {
    let Drawable { figure, pose, .. } = drawable;
    let axis = pose.angle.direction();
    let offset = (projection.eye - pose.position).truncate();
    let own_voxel = figure.height / prop.size().z as f32;
    let nearest_scale = projection.scale_at(offset.length() - figure.radius());
    let columns = match scene.style {
        Style::Full => prop.showing(SMALLEST_VOXEL_PIXELS / (own_voxel * nearest_scale), scene.seconds),
        _ => prop.showing(1.0, scene.seconds),
    };
    let voxel = own_voxel * columns.coarseness;
    let tracer = Tracer {
        projection,
        columns,
        voxel,
        base: pose.position.z - projection.eye.z,
        radius: figure.radius(),
        origin: (in_frame_of(axis, offset) + figure.footprint / 2.0) / voxel,
        facings: Side::ALL.map(|side| Facing::turned(side, pose.angle)),
        powered: drawable.powered,
        screen: prop.screen.as_ref().zip(drawable.picture.as_ref()),
        is_grained: scene.style == Style::Full && own_voxel >= SMALLEST_GRAINED_CELLS,
    };
    for index in screen_columns {
        tracer.trace(in_frame_of(axis, projection.ray(index)) / voxel, &mut gbuffer.columns[index]);
    }
}

#[derive(Clone, Copy)]
enum Face {
    /// With its depth.
    Side(Side, f32),
    Top,
    Underside,
}

struct Tracer<'a> {
    projection: &'a Perspective,
    columns: &'a Columns,
    /// Cells to a voxel.
    voxel: f32,
    /// The model's base, above the eye.
    base: f32,
    radius: f32,
    /// The eye, in voxels.
    origin: Vec2,
    facings: [Facing; 4],
    powered: bool,
    screen: Option<(&'a ModelScreen, &'a TvPicture)>,
    is_grained: bool,
}

impl Tracer<'_> {
    fn trace(&self, ray: Vec2, column: &mut Column) {
        let Some(mut walk) = GridWalk::within(self.columns.size.truncate(), self.origin, ray) else {
            return;
        };
        let mut open = self.rows_in_reach(walk.distance, column);
        while let Some(runs) = self.columns.runs(walk.cell).filter(|_| !open.is_empty()) {
            let (cell, near, side) = (walk.cell, walk.distance, walk.side());
            walk.advance();
            let Some((lowest, highest)) = runs.first().zip(runs.last()) else { continue };
            let scales = [near, walk.distance].map(|depth| self.projection.scale_at(depth));
            // Most of a landscape is behind a nearer part of it.
            if open.within(self.rows_spanned(lowest.bottom, highest.top, scales)).is_empty() {
                continue;
            }
            let mut cover = |run: &Run, rows: Range<usize>, face: Face| {
                let rows = open.take(rows);
                if !rows.is_empty() {
                    self.paint(run, cell, ray, face, rows, column);
                }
            };
            let [near_scale, far_scale] = scales;
            for run in runs.iter().filter(|run| near > 0.0 && run.is_open(side)) {
                cover(
                    run,
                    self.row_below(run.top, near_scale)..self.row_below(run.bottom, near_scale),
                    Face::Side(side, near),
                );
            }
            for run in runs.iter().rev().filter(|run| run.open_above && self.rise(run.top) < 0.0) {
                cover(
                    run,
                    self.row_below(run.top, far_scale)..self.row_below(run.top, near_scale),
                    Face::Top,
                );
            }
            for run in runs.iter().filter(|run| run.open_below && self.rise(run.bottom) > 0.0) {
                cover(
                    run,
                    self.row_below(run.bottom, near_scale)..self.row_below(run.bottom, far_scale),
                    Face::Underside,
                );
            }
        }
    }

    /// The rows that can show the layers from `bottom` to `top`, anywhere between two scales.
    #[inline]
    fn rows_spanned(&self, bottom: f32, top: f32, [near, far]: [f32; 2]) -> Range<usize> {
        let (bottom, top) = (self.rise(bottom), self.rise(top));
        self.projection.row_below(top, if top > 0.0 { near } else { far })
            ..self.projection.row_below(bottom, if bottom < 0.0 { near } else { far })
    }

    /// The rows of the model's box in which nothing nearer has been drawn.
    fn rows_in_reach(&self, near: f32, column: &Column) -> RowMask {
        let scales = [near, near + self.radius * 3.0].map(|depth| self.projection.scale_at(depth));
        RowMask::beyond(near, &column.depths, self.rows_spanned(0.0, self.columns.size.z as f32, scales))
    }

    // Most calls of `cover` paint nothing, so it must stay small enough to inline.
    #[inline(never)]
    fn paint(&self, run: &Run, cell: IVec2, ray: Vec2, face: Face, rows: RowMask, column: &mut Column) {
        let mut run = *run;
        run.texel = self.texel_of(&run, cell);
        let (voxels_per_cell, farthest_speck) =
            (self.voxel.recip(), self.projection.focal * self.voxel / SMALLEST_SPECKLED_VOXEL_PIXELS);
        for row in rows.spans().flatten() {
            let per_rise = self.projection.depths_per_rise[row];
            let (facing, depth) = match face {
                Face::Side(side, depth) => (self.facings[side as usize], depth),
                Face::Top => (Facing::up(0.0), self.rise(run.top) * per_rise),
                Face::Underside => (Facing::DOWN, self.rise(run.bottom) * per_rise),
            };
            let texel = if self.is_grained {
                let layer = (self.projection.slopes[row] * depth - self.base) * voxels_per_cell;
                grained(
                    &run,
                    (self.origin + ray * depth).extend(layer),
                    !matches!(face, Face::Top),
                    depth < farthest_speck,
                )
            } else {
                run.texel
            };
            column.offer(row, texel, facing, depth);
        }
    }

    fn texel_of(&self, run: &Run, cell: IVec2) -> Texel {
        let live = self.screen.filter(|_| run.texel.is_live()).and_then(|(screen, picture)| {
            picture.get(screen.pixel_at(cell.extend(run.bottom as i32) * self.columns.coarseness as i32))
        });
        let texel = live.map_or(run.texel, Texel::glowing);
        if self.powered { texel } else { texel.put_out() }
    }

    #[inline]
    fn rise(&self, layer: f32) -> f32 {
        self.base + layer * self.voxel
    }

    #[inline]
    fn row_below(&self, layer: f32, scale: f32) -> usize {
        self.projection.row_below(self.rise(layer), scale)
    }
}
