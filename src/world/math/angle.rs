//! Compass angles. Trigonometry comes from `libm`, so a replay is the same on every platform.

use glam::{DVec2, Vec2};

/// Degrees from 0 up to 360: 0 faces east and 90 north.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Angle(f32);

impl Angle {
    pub const EAST: Self = Self(0.0);
    pub const NORTH: Self = Self(90.0);

    pub fn from_degrees(degrees: f64) -> Self {
        // Rounding can carry a tiny negative angle up to 360, and `abs` drops the sign of -0.
        Self((degrees.rem_euclid(360.0) as f32 % 360.0).abs())
    }

    /// The angle of a direction on the map, where y grows south.
    pub fn of(direction: Vec2) -> Self {
        Self::from_degrees(libm::atan2(f64::from(-direction.y), f64::from(direction.x)).to_degrees())
    }

    /// The yaw that turns a thing's front, which is its south side, along `direction`.
    pub fn yaw_facing(direction: Vec2) -> Self {
        Self::of(direction).turned(90.0)
    }

    pub fn degrees(self) -> f32 {
        self.0
    }

    pub fn turned(self, degrees: f32) -> Self {
        Self::from_degrees(f64::from(self.0) + f64::from(degrees))
    }

    /// The shorter turn to `other`, in degrees anticlockwise.
    pub fn turn_to(self, other: Self) -> f32 {
        (other.0 - self.0 + 540.0) % 360.0 - 180.0
    }

    pub fn lerp(self, other: Self, share: f32) -> Self {
        other.turned(other.turn_to(self) * (1.0 - share))
    }

    /// Cosine and sine, exact at right angles so that a ray along a cell line stays on it.
    pub fn cos_sin(self) -> DVec2 {
        let (sin, cos) = libm::sincos(f64::from(self.0).to_radians());
        let unit = DVec2::new(cos, sin);
        if self.0 % 90.0 == 0.0 { unit.round() } else { unit }
    }

    /// The unit vector on the map.
    pub fn direction(self) -> Vec2 {
        self.cos_sin().as_vec2() * Vec2::new(1.0, -1.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_finite_angle_lands_in_one_turn() {
        for (given, wanted) in [(-90.0, 270.0), (720.0, 0.0), (-1e-30, 0.0), (36_000_045.0, 45.0)] {
            assert_eq!(Angle::from_degrees(given).degrees(), wanted);
        }
    }

    #[test]
    fn blending_takes_the_short_way_past_east() {
        let blended = Angle::from_degrees(350.0).lerp(Angle::from_degrees(20.0), 0.5);
        assert_eq!(blended.degrees(), 5.0);
    }
}
