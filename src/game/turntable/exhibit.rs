//! The model on the turntable. Its entity outlasts a landing, and goes only when the scene does.

use bevy::prelude::*;

use super::time_of_day::TimeOfDay;
use crate::audio::Spatial;
use crate::game::audio::SoundPlayer;
use crate::game::scene::{ModelAsset, SceneEntry, SceneHandle, despawn_all, follow_asset_events};
use crate::game::schedule::{Load, LoadScene, Mode, Tick, orbiting};
use crate::render::voxels::{Framing, StudioColours};
use crate::world::math::Array2;
use crate::world::sound::Cue;
use crate::world::voxel::{Sea, Shell, Voxels};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Mode::Turntable), spawn_exhibit.run_if(not(any_with_component::<Exhibit>)))
        .add_systems(OnEnter(Mode::Loading), despawn_all::<Exhibit>)
        .add_systems(
            LoadScene,
            (follow_asset_events::<ModelAsset>(), build_shells).chain().in_set(Load::Models),
        )
        .add_systems(FixedUpdate, play_sea.in_set(Tick::TurntableSounds).run_if(orbiting));
}

/// Marks the entity that holds the model's handle, and for an island its recipe's.
#[derive(Component)]
pub struct Exhibit;

/// How the finished model is shown. It holds still through an animation, and while an island grows.
#[derive(Component)]
pub struct Staging {
    pub framing: Framing,
    pub studio: StudioColours,
}

/// The part of an island that has appeared so far, while it grows.
#[derive(Component)]
pub struct GrownVoxels(pub Voxels);

/// The exhibit's visible voxels, in the forms that the renderer takes.
#[derive(Component)]
pub struct Shells {
    /// One for each frame of the animation.
    pub frames: Vec<Shell>,
    pub offshore: Array2<f32>,
}

impl Shells {
    pub fn new(voxels: &Voxels, later_frames: &[Voxels]) -> Self {
        Self {
            frames: std::iter::once(voxels).chain(later_frames).map(Shell::new).collect(),
            offshore: Sea::offshore(voxels),
        }
    }
}

fn spawn_exhibit(mut commands: Commands, entry: Res<SceneEntry>) {
    let exhibit = (Exhibit, TimeOfDay::default());
    match &entry.scene {
        SceneHandle::Model(model) => _ = commands.spawn((exhibit, model.clone())),
        SceneHandle::Island(recipe) => _ = commands.spawn((exhibit, recipe.clone())),
        SceneHandle::Level(_) => {}
    }
}

fn build_shells(
    mut commands: Commands,
    models: Res<Assets<ModelAsset>>,
    exhibits: Query<(Entity, &Handle<ModelAsset>, Option<&GrownVoxels>), Changed<Handle<ModelAsset>>>,
) {
    for (entity, handle, grown) in &exhibits {
        let Some(model) = models.get(handle) else { continue };
        let whole = Shells::new(&model.voxels, &model.later_frames);
        let staging = Staging {
            framing: Framing::new(&whole.frames, model.sea.is_some()),
            studio: StudioColours::behind(&whole.frames),
        };
        commands.entity(entity).insert((staging, grown.map_or(whole, |grown| Shells::new(&grown.0, &[]))));
    }
}

fn play_sea(exhibits: Query<&Handle<ModelAsset>>, models: Res<Assets<ModelAsset>>, audio: SoundPlayer) {
    const FROM_ABOVE: Spatial = Spatial { loudness: 0.6, ..Spatial::CENTRED };
    let seas = exhibits.iter().filter_map(|handle| models.get(handle)?.sea);
    audio.set_loops(None, seas.map(|_| (Cue::Sea, FROM_ABOVE)), []);
}
