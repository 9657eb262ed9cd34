//! The voxel rendering system, and the few words over it.

use bevy::prelude::*;

use super::camera::OrbitCamera;
use super::growth::{Growing, Grown};
use super::{Exhibit, Showing, orbiting};
use crate::canvas::text::Pen;
use crate::canvas::{Colour, SIZE};
use crate::game::assets::ModelAsset;
use crate::game::schedule::{Clock, DrawScene, Step};
use crate::game::screen::{DrawStyle, Framebuffer, in_full_style};
use crate::game::television::Set;
use crate::render::voxels::{VoxelRenderer, VoxelScene};
use crate::world::television::PlayState;
use crate::world::voxel::frame_at;

const CORNER: IVec2 = IVec2::splat(2);
const PEN: Pen = Pen::new(Colour::WHITE);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(DrawScene, draw_voxels.run_if(orbiting)).add_systems(
        Update,
        (draw_seed, draw_score).chain().in_set(Step::DrawHud).run_if(orbiting.and_then(in_full_style)),
    );
}

fn draw_voxels(
    (clock, style, models): (Res<Clock>, Res<DrawStyle>, Res<Assets<ModelAsset>>),
    exhibits: Query<(&Exhibit, &Showing, Option<&Set>, Has<Growing>)>,
    cameras: Query<&OrbitCamera>,
    mut renderer: Local<VoxelRenderer>,
    mut screen: ResMut<Framebuffer>,
) {
    for ((exhibit, showing, set, growing), camera) in exhibits.iter().zip(&cameras) {
        let Some(model) = exhibit.model(&models) else { continue };
        let scene = VoxelScene {
            model,
            shell: frame_at(&showing.shells, model.frames_per_second, clock.seconds()),
            framing: exhibit.framing,
            offshore: &showing.offshore,
            television: set.map(|set| &set.0),
            is_grown: !growing,
            seconds: clock.seconds(),
            style: **style,
        };
        renderer.draw(&scene, &camera.view, &mut screen);
    }
}

fn draw_seed(islands: Query<&Grown>, mut screen: ResMut<Framebuffer>) {
    for island in &islands {
        PEN.write_outlined(&mut screen, CORNER, &format!("seed {}", island.seed));
    }
}

fn draw_score(sets: Query<&Set>, mut screen: ResMut<Framebuffer>) {
    for play in sets.iter().filter_map(|set| set.play()) {
        if let PlayState::Playing { score, best } | PlayState::Over { score, best } = play {
            let best = format!("best {best}");
            PEN.write_outlined(&mut screen, CORNER, &format!("score {score}"));
            PEN.write_ending_at(&mut screen, IVec2::new(SIZE as i32 - CORNER.x, CORNER.y), &best);
        }
        match play {
            PlayState::Demo => PEN.write_centred(&mut screen, CORNER.y, "press an arrow to play"),
            PlayState::Over { .. } => PEN.write_centred(&mut screen, CORNER.y + 9, "an arrow plays again"),
            PlayState::Playing { .. } => {}
        }
    }
}
