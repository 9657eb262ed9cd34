//! Reflections in wet ground. A horizontal mirror keeps each thing in its own screen column, so a
//! reflection is the finished picture flipped about each surface's base, with no second set of rays.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use glam::{IVec2, Vec2};

use crate::canvas::{Colour, Frame, SIZE, Screenful, TEXELS_PER_CELL, Texel, fast_floor};
use crate::render::streets::gbuffer::{Column, GBuffer};
use crate::render::streets::perspective::Perspective;
use crate::render::streets::scene::StreetScene;
use crate::world::math::white_noise;

/// Wet floors within this height of each other share one mirror.
const SAME_LEVEL_CELLS: f32 = 0.03;
const RIPPLES_PER_SECOND: f32 = 5.0;
const PUDDLE_TILE_TEXELS: usize = 256;

/// What each wet pixel would show if it were a perfect mirror.
pub struct Reflections(Box<Screenful<Texel>>);

impl Default for Reflections {
    fn default() -> Self {
        Self(Box::new([[Texel::NOTHING; SIZE]; SIZE]))
    }
}

impl Reflections {
    pub fn draw(
        &mut self,
        scene: &StreetScene,
        projection: &Perspective,
        gbuffer: &GBuffer,
        frame: &mut Frame,
    ) {
        for ((column, pixels), mirrored) in
            gbuffer.columns.iter().zip(frame.columns.iter()).zip(self.0.iter_mut())
        {
            reflect_column(projection, column, pixels, mirrored);
        }
        let ripple_frame =
            if scene.level.environment.rain > 0.0 { (scene.seconds * RIPPLES_PER_SECOND) as u32 } else { 0 };
        let ripples: [Ripple; SIZE] = std::array::from_fn(|row| Ripple::new(row, ripple_frame));
        let puddles = &*PUDDLES;
        for (index, (column, pixels)) in gbuffer.columns.iter().zip(frame.columns.iter_mut()).enumerate() {
            let ray = projection.ray(index);
            for (row, pixel) in pixels.iter_mut().enumerate().skip(projection.row_below(0.0, 0.0)) {
                if !column.facings[row].is_wet() {
                    continue;
                }
                let place = projection.eye.truncate() + ray * column.depths[row];
                let in_puddle = puddles.ground_level(place) < column.facings[row].water_level();
                *pixel = self.wet(*pixel, IVec2::new(index as i32, row as i32), ripples[row], in_puddle);
            }
        }
    }

    #[inline]
    fn wet(&self, ground: Colour, at: IVec2, ripple: Ripple, in_puddle: bool) -> Colour {
        let offset = if in_puddle { IVec2::new(ripple.offset.x, 0) } else { ripple.offset };
        let from = (at + offset).clamp(IVec2::ZERO, IVec2::splat(SIZE as i32 - 1));
        let source = self.0[from.x as usize][from.y as usize];
        match (in_puddle, source.glows()) {
            (true, true) => source.colour().darker_by(1 + u32::from(ripple.is_gap)),
            (true, false) if source.is_opaque() => source.colour().darker(),
            (true, false) => ground.darker(),
            // Rough, wet ground smears what glows into streaks, and loses the rest.
            (false, true) if !ripple.is_gap => ground.or_lighter(source.colour().darker_by(2)),
            (false, _) => ground,
        }
    }
}

/// How one row of the screen disturbs its reflections.
#[derive(Clone, Copy)]
struct Ripple {
    offset: IVec2,
    is_gap: bool,
}

impl Ripple {
    fn new(row: usize, ripple_frame: u32) -> Self {
        // Rows change at different moments, so that the water does not blink all at once.
        let chance = |salt| white_noise(IVec2::new(row as i32, (ripple_frame as i32 + row as i32) / 3), salt);
        let offset = IVec2::new((chance(0) * 2.6 - 1.3) as i32, (chance(1) * 7.0 - 5.0) as i32);
        Self { offset, is_gap: row.is_multiple_of(3) }
    }
}

fn reflect_column(
    projection: &Perspective,
    column: &Column,
    pixels: &[Colour; SIZE],
    mirrored: &mut [Texel; SIZE],
) {
    mirrored.fill(Texel::NOTHING);
    let is_wet = |&row: &usize| column.facings[row].is_wet();
    let drop_at = |row: usize| -projection.slopes[row] * column.depths[row];
    let first_floor_row = projection.row_below(0.0, 0.0);
    let mut nearest = [f32::INFINITY; SIZE];
    let mut below = SIZE;
    // Each stretch of wet floor at one height is a mirror for what is drawn above it.
    while let Some(last) = (first_floor_row..below).rev().find(is_wet) {
        let drop = drop_at(last);
        let stretch = (first_floor_row..=last)
            .rev()
            .filter(is_wet)
            .take_while(|&row| (drop_at(row) - drop).abs() < SAME_LEVEL_CELLS);
        below = stretch.last().unwrap_or(last);
        let (fold, axis) = (2.0 * drop * projection.focal, 2.0 * projection.horizon - 0.5);
        let mut targets = [0; SIZE];
        // Whatever is above this row would be reflected below the stretch.
        let first = (axis as usize).saturating_sub(last).min(last);
        for ((target, depth), row) in
            targets[first..last].iter_mut().zip(&column.depths[first..last]).zip(first as i32..)
        {
            *target = fast_floor(axis - row as f32 + fold / depth);
        }
        for (source, (&target, &depth)) in
            targets.iter().zip(&column.depths).enumerate().take(last).skip(first)
        {
            let target = target as usize;
            if target > last || target < below || target <= source {
                continue;
            }
            if depth >= column.depths[target] && depth <= nearest[target] {
                nearest[target] = depth;
                mirrored[target] = Texel::matte(pixels[source]).with_glow(column.texels[source].glows());
            }
        }
    }
}

/// A height map that is tiled over the ground. Puddles fill it from the lowest places up.
struct Puddles(Vec<u8>);

static PUDDLES: LazyLock<Puddles> = LazyLock::new(|| {
    // A whole number of waves to a tile makes it seamless, and long waves keep the outlines smooth.
    const WAVES: [(usize, usize, f32); 6] =
        [(3, 1, 1.0), (254, 5, 1.0), (7, 252, 0.8), (6, 7, 0.7), (243, 4, 0.35), (5, 17, 0.25)];
    let sines: [f32; PUDDLE_TILE_TEXELS] =
        std::array::from_fn(|step| libm::sinf(step as f32 / PUDDLE_TILE_TEXELS as f32 * TAU));
    let level = |index: usize| {
        let (x, y) = (index % PUDDLE_TILE_TEXELS, index / PUDDLE_TILE_TEXELS);
        let swell: f32 = WAVES
            .iter()
            .map(|(across, down, size)| {
                size * sines[(x * across + y * down + across * 37) % PUDDLE_TILE_TEXELS]
            })
            .sum();
        ((0.5 + swell * 0.24).min(0.99) * 256.0) as u8
    };
    Puddles((0..PUDDLE_TILE_TEXELS.pow(2)).map(level).collect())
});

impl Puddles {
    /// The ground's height at `place`. Heights are spread about evenly from 0 to 254.
    #[inline]
    fn ground_level(&self, place: Vec2) -> u8 {
        let [x, y] =
            (place * TEXELS_PER_CELL).to_array().map(|along| fast_floor(along) as usize % PUDDLE_TILE_TEXELS);
        self.0[y * PUDDLE_TILE_TEXELS + x]
    }
}
