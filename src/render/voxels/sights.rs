//! The small models that move about the large one: smoke, birds, a boat.

use glam::Vec3;

use super::depth_buffer::DepthBuffer;
use super::hour_colours::HourColours;
use super::orthographic::Orthographic;
use super::scene::VoxelScene;
use crate::world::island::{Calendar, Hour};
use crate::world::voxel::frame_at;

/// Farther than this from the model, in voxels, a rank would overflow the depth buffer.
const FARTHEST_VOXELS: f32 = 2048.0;

pub fn draw(
    scene: &VoxelScene,
    calendar: Option<Calendar>,
    projection: &Orthographic,
    depths: &mut DepthBuffer,
) {
    let colours = HourColours::of(calendar.map_or(Hour::Day, |calendar| calendar.hour.for_threshold(0.5)));
    let sights = scene.model.sights.iter().filter(|_| scene.is_grown);
    for sight in sights.filter(|sight| sight.flag.iter().all(|flag| scene.flags.has(flag))) {
        let (pose, voxels) =
            (sight.pose_at(scene.seconds), frame_at(&sight.frames, sight.frames_per_second, scene.seconds));
        if pose.position.length() > FARTHEST_VOXELS {
            continue;
        }
        let pivot = (voxels.size().truncate().as_vec2() / 2.0).extend(0.0);
        let (along, corner) = (pose.angle.direction(), pose.position - 0.5);
        for (at, texel) in voxels.solids() {
            let offset = (at.as_vec3() + Vec3::splat(0.5) - pivot) * sight.scale;
            let (square, rank) = projection
                .loose_square(corner + along.rotate(offset.truncate()).extend(offset.z), sight.scale);
            let [lit, shaded, _] =
                if texel.glows() { [texel.colour(); 3] } else { colours.shades(texel.colour()) };
            depths.paint(square, rank, [[lit, shaded], [lit, lit]], (square.start.x + square.end.x) / 2);
        }
    }
}
