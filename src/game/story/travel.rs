//! Follows a `Go` to another file, and comes back from a model to the street.
//!
//! The file is loaded inside the tick, behind a fade, so that a replay does not depend on how long that takes.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::notice::{Notice, Notices};
use crate::game::input::pressed;
use crate::game::scene::{
    Content, FadeIn, Interlude, Intro, LoadReport, LoadRequest, Scene, SceneFile, SceneSwitch, SpawnPoint,
    StoryFlags, ViewRequest,
};
use crate::game::schedule::Tick;
use crate::game::streets::{Entrance, InterpolatedPose, LevelSnapshot};
use crate::world::player::Button;
use crate::world::save::LevelState;
use crate::world::story::Origin;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        (follow_link, go_back.run_if(pressed(Button::Leave))).chain().in_set(Tick::Travel),
    );
}

#[derive(SystemParam)]
struct FileSwitch<'w, 's> {
    scenes: SceneSwitch<'w, 's>,
    content: Res<'w, Content>,
    fade: ResMut<'w, FadeIn>,
    notices: ResMut<'w, Notices>,
    reports: EventWriter<'w, LoadReport>,
}

impl FileSwitch<'_, '_> {
    /// Loads `file` and makes it the current one. If it is bad, the player stays, and its errors are shown.
    fn open(&mut self, file: &Origin) -> Option<Scene> {
        let request = LoadRequest::Scene(file.clone());
        let (document, report) = LoadReport::split(request, SceneFile::load(file, &self.content));
        self.reports.send(report);
        *self.fade = FadeIn::START;
        let SceneFile { scene, file, .. } = document?;
        let game = &mut *self.scenes.game;
        if let Scene::Level(level) = &scene
            && let Some(name) = level.name.clone().filter(|_| game.file != file && game.way_back.is_none())
        {
            self.notices.add(Notice::LevelName(name));
        }
        (game.file, game.way_back) = (file, None);
        Some(scene)
    }
}

fn follow_link(
    mut switch: FileSwitch,
    (mut interlude, flags): (ResMut<Interlude>, Res<StoryFlags>),
    (players, snapshot): (Query<(&InterpolatedPose, &Entrance)>, LevelSnapshot),
) {
    let Some(link) = interlude.take_due_link() else { return };
    let game = &switch.scenes.game;
    // Walkers start their routes again when the player comes back, which replays rely on.
    let state = || LevelState { moved: Vec::new(), ..snapshot.take() };
    let here = players
        .iter()
        .find_map(|(player, entrance)| game.checkpoint(player.now, entrance.0, &flags, state()));
    // From one model to another, the way back is still to the street.
    let way_back = here.or_else(|| game.way_back.clone());
    let Some(scene) = switch.open(&link.to) else { return };
    let mut view = ViewRequest { angle: link.angle, ..switch.scenes.game.lasting_view };
    match &scene {
        Scene::Level(level) => {
            view.at = Some(level.arrival(&link)).map(|feet| (feet.truncate(), Some(feet.z)))
        }
        Scene::Model(_) | Scene::Island(_) => switch.scenes.game.way_back = way_back,
    }
    let spawn = if link.spot.is_some() { SpawnPoint::Spot } else { SpawnPoint::Start };
    switch.scenes.enter(scene, view, Intro::Play, spawn);
}

fn go_back(mut switch: FileSwitch) {
    let Some(checkpoint) = switch.scenes.game.way_back.clone() else { return };
    if let Some(scene) = switch.open(&checkpoint.level) {
        let lasting_view = switch.scenes.game.lasting_view;
        switch.scenes.resume(scene, lasting_view, &checkpoint);
    }
}
