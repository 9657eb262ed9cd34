//! The voxel rendering system.

use bevy::prelude::*;

use super::camera::OrbitCamera;
use super::exhibit::{GrownVoxels, Shells, Staging};
use crate::game::display::{DrawStyle, Framebuffer};
use crate::game::scene::{Clock, LiveScreen, ModelAsset};
use crate::game::schedule::{Draw, DrawScene, orbiting};
use crate::render::voxels::{VoxelRenderer, VoxelScene};
use crate::world::voxel::frame_at;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(DrawScene, draw_voxels.in_set(Draw::Voxels).run_if(orbiting));
}

fn draw_voxels(
    (clock, style, models): (Res<Clock>, Res<DrawStyle>, Res<Assets<ModelAsset>>),
    exhibits: Query<(&Handle<ModelAsset>, &Staging, &Shells, Option<&LiveScreen>, Has<GrownVoxels>)>,
    cameras: Query<&OrbitCamera>,
    mut renderer: Local<VoxelRenderer>,
    mut screen: ResMut<Framebuffer>,
) {
    for ((handle, staging, shells, set, growing), camera) in exhibits.iter().zip(&cameras) {
        let Some(model) = models.get(handle) else { continue };
        let scene = VoxelScene {
            model,
            shell: frame_at(&shells.frames, model.frames_per_second, clock.seconds()),
            framing: staging.framing,
            studio: staging.studio,
            offshore: &shells.offshore,
            television: set.map(|set| &set.0),
            is_grown: !growing,
            seconds: clock.seconds(),
            style: **style,
        };
        renderer.draw(&scene, &camera.view, &mut screen);
    }
}
