//! Randomness that is a function of place and time, so it needs no state and no order.

use glam::{IVec2, Vec2};

/// A number from 0 up to 1 that is fixed by its three inputs, and looks unrelated to them.
#[inline]
pub fn white_noise(at: IVec2, salt: u32) -> f32 {
    let mut bits = (at.x as u32).wrapping_mul(0x9E37_79B1)
        ^ (at.y as u32).wrapping_mul(0x85EB_CA77).rotate_left(15)
        ^ salt.wrapping_mul(0xC2B2_AE3D).rotate_left(7);
    bits = (bits ^ bits >> 16).wrapping_mul(0x7FEB_352D);
    bits = (bits ^ bits >> 15).wrapping_mul(0x846C_A68B);
    (bits >> 8) as f32 / (1 << 24) as f32
}

/// Smooth noise from 0 to 1, with about one bump to a unit.
pub fn value_noise(point: Vec2, salt: u32) -> f32 {
    let corner = point.floor();
    let within = point - corner;
    let eased = within * within * (3.0 - 2.0 * within);
    let at = |x, y| white_noise(corner.as_ivec2() + IVec2::new(x, y), salt);
    let row = |y| at(0, y) + (at(1, y) - at(0, y)) * eased.x;
    row(0) + (row(1) - row(0)) * eased.y
}
