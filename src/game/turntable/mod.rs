//! A model or an island on the turntable: its entity, its camera, and the system that draws them.

mod camera;
mod draw;
mod growth;
mod landing;
mod tuning;

pub use self::growth::show_island;
use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;

pub use self::camera::OrbitCamera;
pub use self::growth::Grown;
pub use self::landing::Ashore;
use self::landing::is_ashore;
use crate::audio::Spatial;
use crate::game::assets::{Arrival, ModelAsset};
use crate::game::schedule::{Mode, Tick};
use crate::game::speakers::Speakers;
use crate::game::television::Set;
use crate::game::{despawn_all, streets};
use crate::render::voxels::Framing;
use crate::world::math::Array2;
use crate::world::sound::Cue;
use crate::world::television::Television;
use crate::world::voxel::{Model, Sea, Shell, Voxels};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((camera::plugin, growth::plugin, tuning::plugin, landing::plugin, draw::plugin))
        .add_systems(FixedUpdate, sustain_sea.in_set(Tick::Sound).run_if(orbiting));
}

/// A run condition for everything in this folder.
pub fn orbiting(mode: Res<State<Mode>>) -> bool {
    *mode.get() == Mode::Turntable
}

/// The model on show.
#[derive(Component)]
pub struct Exhibit {
    model: Handle<ModelAsset>,
    framing: Framing,
}

impl Exhibit {
    pub fn model<'a>(&self, models: &'a Assets<ModelAsset>) -> Option<&'a Model> {
        models.get(&self.model).map(|asset| &asset.0)
    }
}

/// As much of the exhibit as there is so far, in the forms that the renderer wants.
#[derive(Component)]
pub struct Showing {
    /// One for each frame.
    shells: Vec<Shell>,
    offshore: Array2<f32>,
}

impl Showing {
    fn new(voxels: &Voxels, later_frames: &[Voxels]) -> Self {
        Self {
            shells: std::iter::once(voxels).chain(later_frames).map(Shell::new).collect(),
            offshore: Sea::offshore(voxels),
        }
    }
}

/// Puts `model` on the turntable. After a reload the view stays, and so does a player who has landed.
pub fn show_model(world: &mut World, model: Model, arrival: Arrival) -> Entity {
    let stays_ashore = matches!(arrival, Arrival::Reload) && is_ashore(world);
    let showing = Showing::new(&model.voxels, &model.later_frames);
    let radius = showing.shells.iter().map(|shell| shell.radius).fold(0.0, f32::max);
    let framing = Framing { size: model.voxels.size(), radius };
    let set = model
        .screen
        .clone()
        .map(|screen| Set(world.run_system_once_with((screen, arrival), tuning::install)));
    let model = world.resource_mut::<Assets<ModelAsset>>().add(ModelAsset(model));

    despawn_all::<Exhibit>(world);
    world.run_system_once_with(
        (arrival, set.as_deref().map(|set: &Television| set.screen.viewing_angle())),
        camera::set_up,
    );
    let mut exhibit = world.spawn((Exhibit { model, framing }, showing));
    if let Some(set) = set {
        exhibit.insert((set, tuning::DarkFor::new(arrival)));
    }
    let exhibit = exhibit.id();
    if stays_ashore {
        landing::land(world, Arrival::Reload);
    } else {
        streets::leave(world);
        world.resource_mut::<NextState<Mode>>().set(Mode::Turntable);
    }
    exhibit
}

/// Takes everything off the turntable, a player who has landed too.
pub fn leave(world: &mut World) {
    despawn_all::<Exhibit>(world);
    despawn_all::<OrbitCamera>(world);
    if is_ashore(world) {
        streets::leave(world);
    }
}

fn sustain_sea(exhibits: Query<&Exhibit>, models: Res<Assets<ModelAsset>>, speakers: Speakers) {
    const FROM_ABOVE: Spatial = Spatial { loudness: 0.6, ..Spatial::CENTRED };
    speakers.sustain(
        None,
        exhibits.iter().filter_map(|exhibit| exhibit.model(&models)?.sea).map(|_| (Cue::Sea, FROM_ABOVE)),
        [],
    );
}
