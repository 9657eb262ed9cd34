//! Ordered dither. It is used only in narrow seams between flat bands: large areas of it look like noise.

use super::palette::Colour;

const BAYER: [[u8; 4]; 4] = [[0, 12, 3, 15], [8, 4, 11, 7], [2, 14, 1, 13], [10, 6, 9, 5]];

/// The pattern's value at a pixel, between -0.5 and 0.5.
pub fn dither(column: usize, row: usize) -> f32 {
    (f32::from(BAYER[column % 4][row % 4]) - 7.5) / 16.0
}

/// One of `colours`, laid out in equal bands as `along` goes from 0 to 1.
pub fn gradient(colours: &[Colour], along: f32, column: usize, row: usize) -> Colour {
    const SEAM_BANDS: f32 = 0.6;
    let band = along * colours.len() as f32 + dither(column, row) * SEAM_BANDS;
    colours[(band as usize).min(colours.len() - 1)]
}
