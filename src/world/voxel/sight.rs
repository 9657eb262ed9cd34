//! Small models that move about a larger one on the turntable: smoke, birds, a boat.

use std::sync::Arc;

use glam::Vec3;

use super::voxels::Voxels;
use crate::world::math::{Angle, Pose};
use crate::world::story::Flag;

#[derive(Clone, Debug)]
pub struct Sight {
    /// Never empty, and all of one size.
    pub frames: Arc<[Voxels]>,
    pub frames_per_second: f32,
    /// The middle of its base, in the larger model's voxels. With a `radius`, the centre of its circle.
    pub pose: Pose,
    pub scale: f32,
    pub radius: f32,
    /// In voxels a second, anticlockwise.
    pub speed: f32,
    /// It shows only while this is set.
    pub flag: Option<Flag>,
}

impl Sight {
    /// Where it is at `seconds`. On a circle it goes front first, and its yaw says where it starts.
    pub fn pose_at(&self, seconds: f32) -> Pose {
        if self.radius == 0.0 {
            return self.pose;
        }
        let round = self.pose.angle.turned((seconds * self.speed / self.radius).to_degrees());
        let offset: Vec3 = (round.direction() * self.radius).extend(0.0);
        Pose {
            position: self.pose.position + offset,
            angle: Angle::yaw_facing(round.turned(90.0).direction()),
        }
    }
}
