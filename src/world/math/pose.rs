//! Where something stands and which way it is turned.

use glam::{Vec2, Vec3};

use super::angle::Angle;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pose {
    /// The feet, or the centre of a thing's base.
    pub position: Vec3,
    /// The player's heading, or a thing's yaw.
    pub angle: Angle,
}

impl Pose {
    pub fn lerp(self, other: Self, share: f32) -> Self {
        Self {
            position: other.position.lerp(self.position, 1.0 - share),
            angle: self.angle.lerp(other.angle, share),
        }
    }

    /// Where a point that is fixed to this pose goes, when that moves `to` another.
    pub fn take_along(self, point: Vec3, to: Self) -> Vec3 {
        let offset = point - self.position;
        to.carry(in_frame_of(self.angle.direction(), offset.truncate()).extend(offset.z))
    }

    /// Converts `offset`, in this pose's own axes, to a position on the map.
    pub fn carry(self, offset: Vec3) -> Vec3 {
        self.position + self.angle.direction().rotate(offset.truncate()).extend(offset.z)
    }
}

/// Where a camera is, and which way it looks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    /// The position of the eye, and its heading.
    pub eye: Pose,
    /// Degrees above the horizon.
    pub pitch: f32,
}

impl View {
    pub fn lerp(self, other: Self, share: f32) -> Self {
        Self { eye: self.eye.lerp(other.eye, share), pitch: self.pitch + (other.pitch - self.pitch) * share }
    }
}

/// A map direction in the frame of something whose own x axis points along `axis`.
pub fn in_frame_of(axis: Vec2, direction: Vec2) -> Vec2 {
    Vec2::new(direction.dot(axis), direction.dot(axis.perp()))
}
