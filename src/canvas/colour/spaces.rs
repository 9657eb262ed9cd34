//! Colour spaces. Light is added in linear RGB, and colours are compared in Oklab, which keeps hue in shadows.

use glam::{Mat3, Vec3};

const GAMMA: f32 = 2.2;

// Björn Ottosson's published coefficients, a column to a line.
const CONES_FROM_RGB: Mat3 = Mat3::from_cols_array_2d(&[
    [0.412_221_46, 0.211_903_5, 0.088_302_46],
    [0.536_332_55, 0.680_699_5, 0.281_718_85],
    [0.051_445_995, 0.107_396_96, 0.629_978_7],
]);
const LAB_FROM_CONES: Mat3 = Mat3::from_cols_array_2d(&[
    [0.210_454_26, 1.977_998_5, 0.025_904_037],
    [0.793_617_8, -2.428_592_2, 0.782_771_77],
    [-0.004_072_047, 0.450_593_7, -0.808_675_77],
]);

pub fn linear(srgb: Vec3) -> Vec3 {
    Vec3::from(srgb.to_array().map(|channel| libm::powf(channel, GAMMA)))
}

pub fn oklab(linear: Vec3) -> Vec3 {
    LAB_FROM_CONES * Vec3::from((CONES_FROM_RGB * linear).to_array().map(libm::cbrtf))
}
