//! Arithmetic for inner loops. `as`, `floor`, `min` and `max` must mind NaN and overflow, which takes
//! several instructions or a call. Each of these takes one or two, and works on vectors too.

use glam::Vec4;

/// At this size a float has no bits left for a fraction, so adding it rounds to a whole number.
const WHOLE: f32 = 12_582_912.0;
const NEARLY_HALF: f32 = 0.499_99;

/// Rounds down a number within four million of zero. Past 256, one that is whole may go one lower.
#[inline]
pub fn fast_floor(value: f32) -> i32 {
    ((value - NEARLY_HALF + WHOLE).to_bits() as i32).wrapping_sub(WHOLE.to_bits() as i32)
}

/// Rounds four such numbers to the nearest.
#[inline]
pub fn fast_round(values: Vec4) -> Vec4 {
    values + WHOLE - WHOLE
}

/// Four such numbers, whole and not negative, as integers.
#[inline]
pub fn whole_numbers(values: Vec4) -> [u32; 4] {
    (values + WHOLE).to_array().map(|value| value.to_bits().wrapping_sub(WHOLE.to_bits()))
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
