//! Voxel models in the street. Each screen column's ray walks the model's own grid, as it does the map's.

use std::ops::Range;

use glam::{IVec2, Vec2};

use super::detail::Detail;
use super::voxel_texture::{SMALLEST_SPECKLED_VOXEL_PIXELS, SMALLEST_TEXTURED_CELLS, surface_texel};
use crate::canvas::{SIZE, Texel, at_most};
use crate::render::streets::drawables::{Drawable, Role};
use crate::render::streets::gbuffer::{Column, Facing};
use crate::render::streets::perspective::Perspective;
use crate::render::streets::row_mask::RowMask;
use crate::render::streets::scene::StreetScene;
use crate::render::style::Style;
use crate::world::math::{GridWalk, Side, in_frame_of};
use crate::world::television::TvPicture;
use crate::world::voxel::{Columns, ModelScreen, Prop, Run};

pub fn draw<'a>(
    drawable: &Drawable,
    prop: &Prop,
    scene: &StreetScene,
    projection: &Perspective,
    screen_columns: impl Iterator<Item = (usize, &'a mut Column)>,
) {
    let (figure, pose) = (&drawable.figure, drawable.stance().pose);
    let offset = (projection.eye - pose.position).truncate();
    let own_voxel = figure.height / prop.size().z as f32;
    let nearest = offset.length() - drawable.radius;
    let detail = Detail::new(scene.style, own_voxel.recip(), nearest);
    let columns = prop.showing(detail.coarseness(projection.scale_at(nearest).recip()), scene.seconds);
    let voxel = own_voxel * columns.coarseness;
    let raycaster = PropRaycaster {
        projection,
        columns,
        voxel,
        base: pose.position.z - projection.eye.z,
        radius: drawable.radius,
        origin: drawable.place_in_footprint(projection.eye.truncate()) / voxel,
        facings: Side::ALL.map(|side| Facing::turned(side, pose.angle)),
        powered: drawable.powered,
        screen: prop.screen.as_ref().zip(drawable.picture.as_ref()),
        is_textured: scene.style == Style::Full
            && drawable.role == Role::Terrain
            && own_voxel >= SMALLEST_TEXTURED_CELLS,
    };
    for (index, column) in screen_columns {
        raycaster.cast(in_frame_of(drawable.axis(), projection.ray(index)) / voxel, column);
    }
}

#[derive(Clone, Copy)]
enum RunFace {
    /// With its depth.
    Side(Side, f32),
    Top,
    Underside,
}

struct PropRaycaster<'a> {
    projection: &'a Perspective,
    columns: &'a Columns,
    /// A voxel's size in cells.
    voxel: f32,
    /// The height of the model's base above the eye.
    base: f32,
    radius: f32,
    /// The eye, in voxels.
    origin: Vec2,
    facings: [Facing; 4],
    powered: bool,
    screen: Option<(&'a ModelScreen, &'a TvPicture)>,
    is_textured: bool,
}

impl PropRaycaster<'_> {
    fn cast(&self, ray: Vec2, column: &mut Column) {
        let Some(mut walk) = GridWalk::within(self.columns.size.truncate(), self.origin, ray) else {
            return;
        };
        let mut open = self.uncovered_rows(walk.distance, column);
        let mut lowest_slope = self.projection.lowest_slope(open);
        while let Some(runs) = self.columns.runs(walk.cell).filter(|_| !open.is_empty()) {
            let (cell, near, side) = (walk.cell, walk.distance, walk.side());
            walk.advance();
            let Some((lowest, highest)) = runs.first().zip(runs.last()) else { continue };
            // Skips a column of voxels that nearer ones hide, as most of a landscape's are. The first test is quicker.
            if self.rise(highest.top) < at_most(lowest_slope * near, lowest_slope * walk.distance) {
                if lowest_slope > 0.0 && self.rise(self.columns.size.z as f32) < lowest_slope * near {
                    break;
                }
                continue;
            }
            let scales = [self.projection.scale_at(near), self.projection.scale_at(walk.distance)];
            if open.within(self.rows_spanned(lowest.bottom, highest.top, scales)).is_empty() {
                continue;
            }
            let mut cover = |run: &Run, rows: Range<usize>, face: RunFace| {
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
                    RunFace::Side(side, near),
                );
            }
            for run in runs.iter().rev().filter(|run| run.open_above && self.rise(run.top) < 0.0) {
                cover(
                    run,
                    self.row_below(run.top, far_scale)..self.row_below(run.top, near_scale),
                    RunFace::Top,
                );
            }
            for run in runs.iter().filter(|run| run.open_below && self.rise(run.bottom) > 0.0) {
                cover(
                    run,
                    self.row_below(run.bottom, near_scale)..self.row_below(run.bottom, far_scale),
                    RunFace::Underside,
                );
            }
            lowest_slope = self.projection.lowest_slope(open);
        }
    }

    /// The rows that can show the layers from `bottom` to `top`, anywhere between two scales.
    #[inline]
    fn rows_spanned(&self, bottom: f32, top: f32, scales: [f32; 2]) -> Range<usize> {
        self.projection.rows_spanned(self.rise(bottom), self.rise(top), scales)
    }

    /// The rows of the model's box in which nothing nearer has been drawn.
    fn uncovered_rows(&self, near: f32, column: &Column) -> RowMask {
        let scales = [near, near + self.radius * 3.0].map(|depth| self.projection.scale_at(depth));
        RowMask::beyond(near, &column.depths, self.rows_spanned(0.0, self.columns.size.z as f32, scales))
    }

    // Not inlined, so that `cover`, which usually paints nothing, stays small enough to be inlined itself.
    #[inline(never)]
    fn paint(&self, run: &Run, cell: IVec2, ray: Vec2, face: RunFace, rows: RowMask, column: &mut Column) {
        let mut run = *run;
        run.texel = self.texel_of(&run, cell);
        let flat = |layer: f32| move |row: usize| self.rise(layer) * self.projection.depths_per_rise[row];
        match face {
            RunFace::Side(side, depth) => {
                self.fill(&run, ray, self.facings[side as usize], |_| depth, rows, column)
            }
            RunFace::Top => self.fill(&run, ray, Facing::up(0.0), flat(run.top), rows, column),
            RunFace::Underside => self.fill(&run, ray, Facing::DOWN, flat(run.bottom), rows, column),
        }
    }

    // Inlined for each face, so that what is the same in every row of a side is worked out once.
    #[inline(always)]
    fn fill(
        &self,
        run: &Run,
        ray: Vec2,
        facing: Facing,
        depth_at: impl Fn(usize) -> f32,
        rows: RowMask,
        column: &mut Column,
    ) {
        let rows = rows.spans().map(|span| span.start..span.end.min(SIZE));
        if !self.is_textured {
            return rows
                .flatten()
                .for_each(|row| column.draw_if_nearer(row, run.texel, facing, depth_at(row)));
        }
        let (voxels_per_cell, farthest_speck) =
            (self.voxel.recip(), self.projection.focal * self.voxel / SMALLEST_SPECKLED_VOXEL_PIXELS);
        for span in rows {
            for row in span {
                let depth = depth_at(row);
                let layer = (self.projection.slopes[row] * depth - self.base) * voxels_per_cell;
                let point = (self.origin + ray * depth).extend(layer);
                let texel = surface_texel(run, point, !facing.is_ground(), depth < farthest_speck);
                column.draw_if_nearer(row, texel, facing, depth);
            }
        }
    }

    fn texel_of(&self, run: &Run, cell: IVec2) -> Texel {
        let live = self.screen.filter(|_| run.texel.is_live()).and_then(|(screen, picture)| {
            picture.get(screen.pixel_at(cell.extend(run.bottom as i32) * self.columns.coarseness as i32))
        });
        let texel = live.map_or(run.texel, Texel::glowing);
        if self.powered { texel } else { texel.unpowered() }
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
