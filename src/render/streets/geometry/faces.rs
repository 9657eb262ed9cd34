//! Fills rows of one column with a block's texture. `blocks` decides which rows.

use std::ops::Range;

use glam::{UVec2, Vec2};

use super::detail::Detail;
use crate::canvas::{MipLevel, TexCoord, Texel, Texture, TextureId, at_least};
use crate::render::streets::gbuffer::{Column, Facing};
use crate::render::streets::perspective::Perspective;
use crate::render::streets::row_mask::RowMask;
use crate::render::streets::scene::StreetScene;
use crate::world::map::Block;
use crate::world::math::Side;

/// A floor's mipmap is chosen once for this many rows.
const ROWS_PER_MIP_LEVEL: usize = 4;

pub struct ColumnPainter<'a> {
    pub scene: &'a StreetScene<'a>,
    pub projection: &'a Perspective,
    pub ray: Vec2,
    pub column: &'a mut Column,
}

impl ColumnPainter<'_> {
    #[inline]
    pub fn wall(&mut self, block: &Block, side: Side, depth: f32, scale: f32, mut rows: RowMask) {
        let storeys = block.storeys(side);
        for (storey, &texture) in storeys.iter().enumerate().rev() {
            let foot = self.projection.row_below(storey as f32 - self.projection.eye.z, scale);
            let rows = if storey == 0 { rows } else { rows.take(0..foot) };
            for span in rows.spans() {
                self.wall_span(self.scene.texture(texture), side, depth, span);
            }
        }
    }

    #[inline]
    fn wall_span(&mut self, texture: &Texture, side: Side, depth: f32, rows: Range<usize>) {
        let Self { projection, ray, .. } = *self;
        let hit = projection.eye.truncate() + ray * depth;
        let (along, towards) = match side {
            Side::East | Side::West => (hit.y, ray.x),
            Side::North | Side::South => (hit.x, ray.y),
        };
        let cells_per_pixel = depth / projection.focal;
        let mip_level = Detail::new(self.scene.style, texture.texels_per_cell(), depth)
            .colours(Vec2::new(1.0 / towards.abs(), 1.0) * cells_per_pixel);
        let bitmap = self.scene.frame(texture, 0).at(mip_level);
        let per_cell = texture.steps_per_cell();

        let TexCoord(across) = TexCoord::new(along * per_cell.x);
        // Seen from the north or east, the map's axes run from right to left.
        let across = TexCoord(if matches!(side, Side::North | Side::East) { !across } else { across });
        let texels = bitmap.column(across.texel(bitmap.size().x));

        let height = projection.eye.z + projection.slopes[rows.start] * depth;
        let (mut down, TexCoord(step)) =
            (TexCoord::new(-height * per_cell.y), TexCoord::new(cells_per_pixel * per_cell.y));
        for texel in &mut self.column.texels[rows.clone()] {
            *texel = texels[down.texel(texels.len() as u32) as usize];
            down.0 = down.0.wrapping_add(step);
        }
        self.column.facings[rows.clone()].fill(Facing::side(side));
        self.column.depths[rows].fill(depth);
    }

    #[inline]
    pub fn sky(&mut self, rows: Range<usize>) {
        self.column.texels[rows.clone()].fill(Texel::NOTHING);
        self.column.facings[rows.clone()].fill(Facing::SKY);
        self.column.depths[rows].fill(f32::INFINITY);
    }

    #[inline]
    pub fn roof(&mut self, block: &Block, is_water: bool, rows: RowMask) {
        let reflects_sky = is_water && self.scene.level.environment.sun.is_some();
        let facing = if reflects_sky { Facing::WATER } else { Facing::up(block.wet) };
        rows.spans().for_each(|span| self.flat_span(block.roof, block.top, facing, span));
    }

    #[inline]
    pub fn ceiling(&mut self, block: &Block, rows: RowMask) {
        rows.spans().for_each(|span| self.flat_span(block.ceiling, block.bottom, Facing::DOWN, span));
    }

    #[inline]
    fn flat_span(&mut self, texture: TextureId, height: f32, facing: Facing, rows: Range<usize>) {
        let Self { scene, projection, ray, .. } = *self;
        let rise = height - projection.eye.z;
        let per_rises = &projection.depths_per_rise[rows.clone()];
        for (depth, per_rise) in self.column.depths[rows.clone()].iter_mut().zip(per_rises) {
            *depth = rise * per_rise;
        }
        self.column.facings[rows.clone()].fill(facing);

        let texture = scene.texture(texture);
        let mipmaps = scene.frame(texture, 0);
        let texels = &mut self.column.texels[rows];
        if let &[only] = mipmaps.at(MipLevel::FULL).texels() {
            return texels.fill(only);
        }
        let per_cell = texture.steps_per_cell();
        // The length of floor that one row covers grows with the square of its depth. Filtering for half
        // of that length stops the shimmer, and keeps road markings crisp for longer.
        let receding = ray.abs() * (0.5 / (rise.abs() * projection.focal));
        let sideways = projection.ahead.perp().abs() / projection.focal;
        let (origin, stride) = (projection.eye.truncate() * per_cell, ray * per_cell * rise);
        let mip_level_at = |per_rise: f32| {
            let depth = rise * per_rise;
            let along = receding * depth;
            let cells_per_pixel =
                Vec2::new(at_least(along.x, sideways.x), at_least(along.y, sideways.y)) * depth;
            Detail::new(scene.style, texture.texels_per_cell(), depth).colours(cells_per_pixel)
        };
        let (mut texels, mut per_rises) = (texels, per_rises);
        let last_level =
            (per_rises.len() > ROWS_PER_MIP_LEVEL).then(|| mip_level_at(per_rises[per_rises.len() - 1]));
        while !per_rises.is_empty() {
            let fewest = per_rises.len().min(ROWS_PER_MIP_LEVEL);
            let level = mip_level_at(per_rises[fewest / 2]);
            // Levels change one way along a span, so once the last row's is reached it serves for the rest.
            let count = if Some(level) == last_level { per_rises.len() } else { fewest };
            let (now, now_per_rises);
            ((now, texels), (now_per_rises, per_rises)) =
                (texels.split_at_mut(count), per_rises.split_at(count));
            let bitmap = mipmaps.at(level);
            let size = bitmap.size();
            for (texel, &per_rise) in now.iter_mut().zip(now_per_rises) {
                let place = origin + stride * per_rise;
                *texel = bitmap.get(UVec2::new(
                    TexCoord::new(place.x).texel(size.x),
                    TexCoord::new(place.y).texel(size.y),
                ));
            }
        }
    }
}
