//! What each wet pixel would show if it were still and clear. A horizontal mirror keeps each thing in its own
//! screen column, so that is the finished picture flipped about each surface's base, with no second set of rays.

use glam::Vec3Swizzles;

use crate::canvas::{Colour, SIZE, fast_floor};
use crate::render::streets::gbuffer::Column;
use crate::render::streets::perspective::Perspective;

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

/// Returns whether the column has any wet pixel.
pub fn reflect_column(
    projection: &Perspective,
    column: &Column,
    pixels: &[Colour; SIZE],
    mirrored: &mut [Mirrored; SIZE],
) -> bool {
    mirrored.fill(Mirrored::Nothing);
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
                mirrored[target] = match pixels[source] {
                    colour if depth.is_infinite() => Mirrored::Sky(colour),
                    colour if column.texels[source].glows() => Mirrored::Glow(colour),
                    colour => Mirrored::Surface(colour),
                };
            }
        }
    }
    below < SIZE
}

/// Draws each bright pixel out towards the eye, as ripples do at night. Lettering runs together into streaks,
/// which stops it from being read upside down as other words.
pub fn smear_lights(mirrored: &mut [Mirrored; SIZE], projection: &Perspective) {
    // Of two streaks the more vivid shows, so a sign's board swallows its white letters.
    let vividness = |colour: Colour| colour.oklab().yz().length_squared();
    let (mut streak, mut vivid, mut until) = (Mirrored::Nothing, 0.0, 0);
    for (row, pixel) in mirrored.iter_mut().enumerate().skip(projection.row_below(0.0, 0.0)) {
        let own = match *pixel {
            Mirrored::Glow(colour) => Some(vividness(colour)),
            Mirrored::Surface(colour) if colour.lightness() > STREAKING_LIGHTNESS => Some(0.0),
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
