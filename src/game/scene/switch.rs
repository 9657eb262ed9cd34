//! Changes from one scene to another. The old mode ends, and the new one's `OnEnter` reads the [`SceneEntry`].

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::assets::{SceneAssets, SceneHandle};
use super::clock::Clock;
use super::current_game::CurrentGame;
use super::file::Scene;
use super::view_request::ViewRequest;
use crate::game::display::DrawStyle;
use crate::game::schedule::{Load, LoadScene, Mode};
use crate::world::math::Pose;
use crate::world::save::{Checkpoint, LevelState};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        LoadScene,
        choose_mode
            .in_set(Load::ChooseMode)
            .run_if(in_state(Mode::Loading))
            .run_if(resource_exists::<SceneEntry>),
    );
}

/// The scene that is being entered, or was last entered, and how it starts.
#[derive(Resource)]
pub struct SceneEntry {
    pub scene: SceneHandle,
    pub view: ViewRequest,
    pub intro: Intro,
    pub spawn: SpawnPoint,
}

/// Whether to play the opening animation: an island growing, or a television switching on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intro {
    Play,
    Skip,
}

/// What kind of place the player spawns at. The position itself is the entry's `view.at`.
#[derive(Clone, PartialEq)]
pub enum SpawnPoint {
    /// The level's start, whose cell's `on_enter` runs.
    Start,
    /// A `Go`'s spot. Its `on_enter` does not run, or two stairs that lead to each other would loop for ever.
    Spot,
    /// Where the player once stood, in a level that may have been edited since.
    Checkpoint { entrance: Pose, state: LevelState },
}

#[derive(SystemParam)]
pub struct SceneSwitch<'w, 's> {
    pub game: ResMut<'w, CurrentGame>,
    commands: Commands<'w, 's>,
    assets: SceneAssets<'w>,
    mode: ResMut<'w, NextState<Mode>>,
}

impl SceneSwitch<'_, '_> {
    pub fn enter(&mut self, scene: Scene, view: ViewRequest, intro: Intro, spawn: SpawnPoint) {
        let scene = self.assets.add(scene);
        self.game.scene = Some(scene.clone());
        self.commands.insert_resource(SceneEntry { scene, view, intro, spawn });
        self.mode.set(Mode::Loading);
    }

    /// Enters `scene` with the player at `checkpoint`, unless `view` puts them elsewhere.
    pub fn resume(&mut self, scene: Scene, view: ViewRequest, checkpoint: &Checkpoint) {
        let Pose { position, angle } = checkpoint.player;
        let at = view.at.or(Some((position.truncate(), Some(position.z))));
        let view = ViewRequest { at, angle: view.angle.or(Some(angle)), ..view };
        self.enter(
            scene,
            view,
            Intro::Skip,
            SpawnPoint::Checkpoint { entrance: checkpoint.entrance, state: checkpoint.state.clone() },
        );
    }

    /// Replaces the current scene's asset with a newer version. A file that has changed its kind starts afresh.
    pub fn reload(&mut self, scene: Scene) {
        if let Some(Err(scene)) = self.game.scene.as_ref().map(|handle| self.assets.replace(handle, scene)) {
            self.enter(scene, self.game.lasting_view, Intro::Skip, SpawnPoint::Start);
        }
    }
}

fn choose_mode(
    entry: Res<SceneEntry>,
    mut mode: ResMut<NextState<Mode>>,
    mut style: ResMut<DrawStyle>,
    mut clock: ResMut<Clock>,
) {
    (style.0, clock.ticks) = (entry.view.style, 0);
    mode.set(match entry.scene {
        SceneHandle::Level(_) => Mode::Streets,
        SceneHandle::Model(_) | SceneHandle::Island(_) => Mode::Turntable,
    });
}

/// A system that despawns every entity with `Marker`.
pub fn despawn_all<Marker: Component>(mut commands: Commands, entities: Query<Entity, With<Marker>>) {
    entities.iter().for_each(|entity| commands.entity(entity).despawn());
}
