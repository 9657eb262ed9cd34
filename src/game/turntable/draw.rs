//! The voxel rendering system.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::camera::OrbitCamera;
use super::exhibit::{GrownVoxels, Shells, Staging};
use super::time_of_day::TimeOfDay;
use crate::canvas::Frame;
use crate::game::display::{DrawStyle, Framebuffer};
use crate::game::scene::{Clock, LiveScreen, ModelAsset, StoryFlags};
use crate::game::schedule::{Draw, DrawScene, orbiting};
use crate::render::voxels::{VoxelRenderer, VoxelScene};
use crate::world::player::OrbitView;
use crate::world::voxel::frame_at;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(DrawScene, draw_voxels.in_set(Draw::Voxels).run_if(orbiting));
}

/// Draws the exhibit from any view.
#[derive(SystemParam)]
pub struct ExhibitPainter<'w, 's> {
    exhibits: Query<
        'w,
        's,
        (
            &'static Handle<ModelAsset>,
            &'static Staging,
            &'static Shells,
            &'static TimeOfDay,
            Option<&'static LiveScreen>,
            Has<GrownVoxels>,
        ),
    >,
    models: Res<'w, Assets<ModelAsset>>,
    flags: Res<'w, StoryFlags>,
    clock: Res<'w, Clock>,
    style: Res<'w, DrawStyle>,
    renderer: Local<'s, VoxelRenderer>,
}

impl ExhibitPainter<'_, '_> {
    pub fn draw(&mut self, view: &OrbitView, frame: &mut Frame) {
        for (handle, staging, shells, time, television, growing) in &self.exhibits {
            let Some(model) = self.models.get(handle) else { continue };
            let scene = VoxelScene {
                model,
                shell: frame_at(&shells.frames, model.frames_per_second, self.clock.seconds()),
                framing: staging.framing,
                studio: staging.studio,
                offshore: &shells.offshore,
                television: television.map(|television| &television.0),
                is_grown: !growing,
                flags: &self.flags,
                seconds: self.clock.seconds(),
                calendar: time.calendar(),
                style: **self.style,
            };
            self.renderer.draw(&scene, view, frame);
        }
    }
}

fn draw_voxels(mut painter: ExhibitPainter, cameras: Query<&OrbitCamera>, mut screen: ResMut<Framebuffer>) {
    cameras.iter().for_each(|camera| painter.draw(&camera.view, &mut screen));
}
