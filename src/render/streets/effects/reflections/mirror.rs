//! What each wet pixel would show if it were still and clear. A horizontal mirror keeps each thing in its own
//! screen column, so that is the finished picture flipped about each surface's base, with no second set of rays.

use std::ops::Range;
use std::sync::LazyLock;

use glam::{Vec3Swizzles, Vec4};

use crate::canvas::{Colour, SIZE, fast_floor, four, whole_parts};
use crate::render::streets::gbuffer::{Column, Facing};
use crate::render::streets::perspective::Perspective;
use crate::render::streets::row_mask::RowMask;

/// Wet floors within this height of each other share one mirror.
const SAME_LEVEL_CELLS: f32 = 0.03;
/// A streak's length in pixels at the horizon, and what it gains with each row below that.
const SHORTEST_STREAK_PIXELS: f32 = 2.5;
const STREAK_PIXELS_PER_ROW: f32 = 0.05;
/// A surface that is lighter than this leaves a streak, as a glow does.
const STREAKING_LIGHTNESS: f32 = 0.7;

#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    /// What would show is off the screen, or hidden.
    Nothing,
    Sky,
    Surface,
    Glow,
}

/// A source and its colour, in one byte.
#[derive(Clone, Copy)]
pub struct Mirrored(u8);

impl Mirrored {
    pub const COUNT: usize = 4 * Colour::COUNT;
    pub const NOTHING: Self = Self::new(Source::Nothing, Colour::BLACK);

    #[inline]
    const fn new(source: Source, colour: Colour) -> Self {
        Self(source as u8 * Colour::COUNT as u8 + colour.index() as u8)
    }

    /// A table with an entry for each source and colour, to be read by [`Self::index`].
    pub fn table<T>(entry: impl Fn(Source, Colour) -> T) -> [T; Self::COUNT] {
        std::array::from_fn(|index| entry(Self(index as u8).source(), Self(index as u8).colour()))
    }

    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0) % Self::COUNT
    }

    #[inline]
    pub fn source(self) -> Source {
        [Source::Nothing, Source::Sky, Source::Surface, Source::Glow][self.index() / Colour::COUNT]
    }

    #[inline]
    pub fn colour(self) -> Colour {
        Colour::from_bits(self.0)
    }
}

/// Fills in what the `wet` rows of a column mirror.
pub fn reflect_column(
    projection: &Perspective,
    (column, pixels): (&Column, &[Colour; SIZE]),
    mut wet: RowMask,
    mirrored: &mut [Mirrored; SIZE],
) {
    let mut shown = [Mirrored::NOTHING; SIZE];
    for (row, shown) in shown.iter_mut().enumerate() {
        let source = if column.texels[row].glows() { Source::Glow } else { Source::Surface };
        *shown =
            Mirrored::new(if column.facings[row] == Facing::SKY { Source::Sky } else { source }, pixels[row]);
    }
    let mut targets = [[0; 4]; SIZE / 4];
    let mut nearest = [f32::INFINITY; SIZE];
    // Each stretch of wet floor at one height is a mirror for what is drawn above it.
    while let Some(Range { start: highest, end }) = wet.extent() {
        let last = end - 1;
        let rise = projection.slopes[last] * column.depths[last];
        let at_other_heights = wet
            & RowMask::of_fours(highest..last, |rows| {
                (four(&projection.slopes, rows) * four(&column.depths, rows) - rise)
                    .abs()
                    .cmpge(Vec4::splat(SAME_LEVEL_CELLS))
            });
        let stretch = wet.take(at_other_heights.extent().map_or(0, |rows| rows.end)..end);
        let first = stretch.extent().map_or(last, |rows| rows.start);
        let (fold, axis) = (-2.0 * rise * projection.focal, 2.0 * projection.horizon - 0.5);
        // Whatever is higher than these rows would be reflected below the stretch.
        let sources = RowMask::of_fours((axis as usize).saturating_sub(last).min(last)..last, |rows| {
            let source = Vec4::new(0.0, 1.0, 2.0, 3.0) + (rows as i32 * 4) as f32;
            let target = axis - source + fold / four(&column.depths, rows);
            targets[rows] = whole_parts(target);
            target.cmpge((source + 1.0).max(Vec4::splat(first as f32)))
                & target.cmplt(Vec4::splat(end as f32))
        });
        for span in sources.spans() {
            let targets = targets.as_flattened()[span.clone()].iter().map(|&target| target as usize % SIZE);
            for ((target, &depth), &shown) in targets.zip(&column.depths[span.clone()]).zip(&shown[span]) {
                if depth >= column.depths[target] && depth <= nearest[target] {
                    (nearest[target], mirrored[target]) = (depth, shown);
                }
            }
        }
    }
}

/// Draws each bright pixel out towards the eye, as ripples do at night. Lettering runs together into streaks,
/// which stops it from being read upside down as other words.
pub fn smear_lights(mirrored: &mut [Mirrored; SIZE], first_row: usize, projection: &Perspective) {
    // Of two streaks the more vivid shows, so a sign's board swallows its white letters.
    static VIVIDNESS: LazyLock<[Option<f32>; Mirrored::COUNT]> = LazyLock::new(|| {
        Mirrored::table(|source, colour| match source {
            Source::Glow => Some(colour.oklab().yz().length_squared()),
            Source::Surface if colour.lightness() > STREAKING_LIGHTNESS => Some(0.0),
            _ => None,
        })
    });
    let vividness = &*VIVIDNESS;
    let (mut streak, mut vivid, mut until) = (Mirrored::NOTHING, 0.0, 0);
    for (pixel, row) in mirrored[first_row..].iter_mut().zip(first_row as i32..) {
        match vividness[pixel.index()].filter(|&own| row >= until || own >= vivid) {
            Some(own) => {
                let length =
                    SHORTEST_STREAK_PIXELS + (row as f32 - projection.horizon) * STREAK_PIXELS_PER_ROW;
                (streak, vivid, until) = (*pixel, own, row + fast_floor(length));
            }
            None if row < until => *pixel = streak,
            None => {}
        }
    }
}
