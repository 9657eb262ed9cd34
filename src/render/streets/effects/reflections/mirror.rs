//! What each wet pixel would show if it were still and clear. A horizontal mirror keeps each thing in its own
//! screen column, so that is the finished picture flipped about each surface's base, with no second set of rays.

use std::ops::Range;
use std::sync::LazyLock;

use glam::{Vec3Swizzles, Vec4};

use crate::canvas::{Colour, ColourSet, SIZE, whole_parts};
use crate::render::streets::gbuffer::Column;
use crate::render::streets::perspective::Perspective;
use crate::render::streets::row_mask::RowMask;

/// Wet floors within this height of each other share one mirror.
const SAME_LEVEL_CELLS: f32 = 0.03;
/// A streak's length in pixels at the horizon, and what it gains with each row below that.
const SHORTEST_STREAK_PIXELS: f32 = 2.5;
const STREAK_PIXELS_PER_ROW: f32 = 0.05;
/// A surface that is lighter than this leaves a streak, as a glow does.
const STREAKING_LIGHTNESS: f32 = 0.7;

#[derive(Clone, Copy)]
pub enum Mirrored {
    /// What would show is off the screen, or hidden.
    Nothing,
    Sky(Colour),
    Surface(Colour),
    Glow(Colour),
}

/// Fills in what the `wet` rows of a column mirror.
pub fn reflect_column(
    projection: &Perspective,
    (column, pixels): (&Column, &[Colour; SIZE]),
    mut wet: RowMask,
    mirrored: &mut [Mirrored; SIZE],
) {
    let four = |values: &[f32; SIZE], four: usize| Vec4::from(values.as_chunks().0[four]);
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
        let mut targets = [[0; 4]; SIZE / 4];
        // Whatever is higher than these rows would be reflected below the stretch.
        let sources = RowMask::of_fours((axis as usize).saturating_sub(last).min(last)..last, |rows| {
            let source = Vec4::new(0.0, 1.0, 2.0, 3.0) + (rows * 4) as f32;
            let target = axis - source + fold / four(&column.depths, rows);
            targets[rows] = whole_parts(target).map(|row| row as u8);
            target.cmpge((source + 1.0).max(Vec4::splat(first as f32)))
                & target.cmplt(Vec4::splat(end as f32))
        });
        for source in sources.spans().flatten() {
            let (target, depth) = (usize::from(targets.as_flattened()[source]) % SIZE, column.depths[source]);
            if depth >= column.depths[target] && depth <= nearest[target] {
                nearest[target] = depth;
                mirrored[target] = match pixels[source] {
                    colour if depth == f32::INFINITY => Mirrored::Sky(colour),
                    colour if column.texels[source].glows() => Mirrored::Glow(colour),
                    colour => Mirrored::Surface(colour),
                };
            }
        }
    }
}

/// Draws each bright pixel out towards the eye, as ripples do at night. Lettering runs together into streaks,
/// which stops it from being read upside down as other words.
pub fn smear_lights(mirrored: &mut [Mirrored; SIZE], projection: &Perspective) {
    static STREAKING: LazyLock<ColourSet> = LazyLock::new(|| {
        Colour::ALL.into_iter().filter(|colour| colour.lightness() > STREAKING_LIGHTNESS).collect()
    });
    let streaking = *STREAKING;
    // Of two streaks the more vivid shows, so a sign's board swallows its white letters.
    let vividness = |colour: Colour| colour.oklab().yz().length_squared();
    let (mut streak, mut vivid, mut until) = (Mirrored::Nothing, 0.0, 0);
    for (row, pixel) in mirrored.iter_mut().enumerate().skip(projection.row_below(0.0, 0.0)) {
        let own = match *pixel {
            Mirrored::Glow(colour) => Some(vividness(colour)),
            Mirrored::Surface(colour) if streaking.contains(colour) => Some(0.0),
            _ => None,
        };
        match own.filter(|&own| row >= until || own >= vivid) {
            Some(own) => {
                let length =
                    SHORTEST_STREAK_PIXELS + (row as f32 - projection.horizon) * STREAK_PIXELS_PER_ROW;
                (streak, vivid, until) = (*pixel, own, row + length as usize);
            }
            None if row < until => *pixel = streak,
            None => {}
        }
    }
}
