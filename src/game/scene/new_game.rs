//! Starts a game: on a level, a model or an island, or where a save left off.

use bevy::prelude::*;

use super::assets::Content;
use super::current_game::{CurrentGame, ExploredMaps, LastCheckpoint, StoryFlags};
use super::file::{Scene, SceneFile};
use super::load_report::{LoadReport, LoadRequest};
use super::switch::{Intro, SceneSwitch, SpawnPoint};
use super::view_request::ViewRequest;
use crate::formats::documents::load_sounds;
use crate::game::audio::Sounds;
use crate::game::schedule::{Load, LoadScene};
use crate::world::story::{Flags, GameScene};

pub(super) fn plugin(app: &mut App) {
    app.add_event::<NewGame>().add_systems(LoadScene, start_game.in_set(Load::StartNewGame));
}

/// Ends the current game, and starts another.
#[derive(Event)]
pub struct NewGame {
    pub file: SceneFile,
    pub options: StartOptions,
    pub intro: Intro,
}

/// What the command line or a title screen can say about the start of a game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct StartOptions {
    pub view: ViewRequest,
    pub flags: Flags,
    pub is_finished: bool,
}

impl From<&GameScene> for StartOptions {
    fn from(scene: &GameScene) -> Self {
        let GameScene { at, angle, pitch, ref flags, is_finished, .. } = *scene;
        Self { view: ViewRequest { at, angle, pitch, ..default() }, flags: flags.clone(), is_finished }
    }
}

fn start_game(
    mut commands: Commands,
    mut new_games: ResMut<Events<NewGame>>,
    mut scenes: SceneSwitch,
    content: Res<Content>,
    mut reports: EventWriter<LoadReport>,
) {
    let Some(NewGame { file: SceneFile { scene, file, save, .. }, options, intro }) =
        new_games.drain().last()
    else {
        return;
    };
    let (checkpoint, explored, ticks_played) =
        save.map_or_else(default, |save| (Some(save.checkpoint), save.explored, save.ticks_played));
    let mut flags = match (&checkpoint, &scene) {
        (Some(checkpoint), _) => checkpoint.flags.clone(),
        (None, Scene::Level(level)) => level.story.start_flags.clone(),
        (None, _) => default(),
    };
    flags.extend(options.flags.counts().map(|(flag, count)| (flag.clone(), count)));
    let finished = options.is_finished || checkpoint.as_ref().is_some_and(|checkpoint| checkpoint.finished);

    *scenes.game =
        CurrentGame { file, lasting_view: options.view.lasting_view(), ticks_played, finished, ..default() };
    commands.insert_resource(StoryFlags(flags));
    commands.insert_resource(ExploredMaps(explored));
    if !matches!(scene, Scene::Level(_)) {
        let (document, report) = LoadReport::split(LoadRequest::BuiltInSounds, load_sounds(&content));
        commands.insert_resource(Sounds(document.unwrap_or_default()));
        reports.send(report);
    }
    match &checkpoint {
        Some(checkpoint) => scenes.resume(scene, options.view, checkpoint),
        None => scenes.enter(scene, options.view, intro, SpawnPoint::Start),
    }
    commands.insert_resource(LastCheckpoint(checkpoint));
}
