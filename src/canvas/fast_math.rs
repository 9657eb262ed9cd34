//! Arithmetic for inner loops. `as`, `floor`, `min` and `max` must handle NaN and overflow, which takes
//! several instructions or a call. The functions here take one or two, and can be vectorised.

use glam::{IVec2, Vec2, Vec4};

/// At this size a float has no bits left for a fraction, so adding it rounds to a whole number.
const ROUNDING_BIAS: f32 = 12_582_912.0;
const NEARLY_HALF: f32 = 0.499_99;

/// Rounds down a number within four million of zero. Past 256, a whole number may come out one too low.
#[inline]
pub fn fast_floor(value: f32) -> i32 {
    ((value - NEARLY_HALF + ROUNDING_BIAS).to_bits() as i32).wrapping_sub(ROUNDING_BIAS.to_bits() as i32)
}

/// [`fast_floor`] of both coordinates.
#[inline]
pub fn floored(point: Vec2) -> IVec2 {
    IVec2::new(fast_floor(point.x), fast_floor(point.y))
}

/// What [`fast_floor`] leaves over: from 0 to 1, give or take its error.
#[inline]
pub fn fast_fract(value: f32) -> f32 {
    value - fast_floor(value) as f32
}

/// Rounds four numbers, each within four million of zero, to the nearest whole number.
#[inline]
pub fn fast_round(values: Vec4) -> Vec4 {
    values + ROUNDING_BIAS - ROUNDING_BIAS
}

/// Converts four whole numbers, each from zero to four million, to integers.
#[inline]
pub fn whole_numbers(values: Vec4) -> [u32; 4] {
    (values + ROUNDING_BIAS).to_array().map(|value| value.to_bits().wrapping_sub(ROUNDING_BIAS.to_bits()))
}

/// Rounds four numbers down as [`fast_floor`] does. A negative result wraps round.
#[inline]
pub fn whole_parts(values: Vec4) -> [u32; 4] {
    whole_numbers(values - NEARLY_HALF)
}

/// The values from `group * 4` on.
#[inline]
pub fn four(values: &[f32], group: usize) -> Vec4 {
    Vec4::from(values.as_chunks().0[group])
}

/// A vector of the value for each of its four lanes.
#[inline(always)]
pub fn lanes(mut value: impl FnMut(usize) -> f32) -> Vec4 {
    Vec4::new(value(0), value(1), value(2), value(3))
}

#[inline]
pub fn at_least(value: f32, floor: f32) -> f32 {
    if value > floor { value } else { floor }
}

#[inline]
pub fn at_most(value: f32, ceiling: f32) -> f32 {
    if value < ceiling { value } else { ceiling }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_floor_on_and_between_whole_numbers() {
        for value in (-2000..2000).map(|eighths| eighths as f32 / 8.0) {
            assert_eq!(fast_floor(value), value.floor() as i32, "{value}");
        }
    }
}
