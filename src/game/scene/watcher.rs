//! Loads the file being played, and loads it again whenever any path that the loader tried has changed.
//!
//! Polling costs one `stat` for each path each frame. Unlike the system's file events it has no delay, and cannot
//! miss a rename, a link that is pointed elsewhere, or a folder that is deleted and put back.

use std::path::PathBuf;
use std::time::Duration;

use bevy::prelude::*;

use super::assets::{ContentFolder, LoadReport};
use super::file::SceneFile;
use super::new_game::{NewGame, StartOptions};
use super::switch::{Intro, SceneSwitch};
use crate::formats::load::LoadResult;
use crate::formats::ron::Diagnostic;
use crate::game::display::ErrorBanner;
use crate::game::schedule::Step;
use crate::platform::clock::Stopwatch;
use crate::platform::files::TriedPath;
use crate::platform::terminal::print_message;
use crate::world::story::{Origin, Save};

/// How long a file that looks half-saved is given before its error shows.
const SAVE_IN_PROGRESS: Duration = Duration::from_millis(500);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (watch_further_files, load_if_changed, announce_failure).chain().in_set(Step::WatchFiles),
    );
}

/// The file being played. Replacing this resource opens another.
#[derive(Resource)]
pub struct Watcher {
    file: Origin,
    /// The file that the game began on, and how, for restarting.
    first: (Origin, StartOptions, Intro),
    purpose: Purpose,
    has_begun: bool,
    tried: Option<Vec<TriedPath>>,
    unannounced: Option<Failure>,
}

enum Purpose {
    Authoring,
    /// The game that is saved as it goes, and where it carries on from.
    SavedGame(Option<Box<Save>>),
}

struct Failure {
    diagnostics: Vec<Diagnostic>,
    since: Stopwatch,
    delay: Duration,
}

impl Failure {
    fn new(diagnostics: Vec<Diagnostic>, follows_a_save: bool) -> Self {
        let may_heal = follows_a_save && diagnostics.iter().any(Diagnostic::may_be_unfinished);
        Self {
            diagnostics,
            since: Stopwatch::start(),
            delay: if may_heal { SAVE_IN_PROGRESS } else { Duration::ZERO },
        }
    }
}

impl Watcher {
    pub fn new(file: impl Into<PathBuf>, start: StartOptions, intro: Intro) -> Self {
        Self::of((Origin::Disk(file.into()), start, intro), Purpose::Authoring)
    }

    /// The game that is saved as it goes: carried on from `save`, or else begun in `first_level`.
    pub fn saved_game(first_level: &str, save: Option<Save>) -> Self {
        let file = save
            .as_ref()
            .map_or_else(|| Origin::Disk(first_level.into()), |save| save.checkpoint.level.clone());
        Self::of((file, default(), Intro::Play), Purpose::SavedGame(save.map(Box::new)))
    }

    fn of(first: (Origin, StartOptions, Intro), purpose: Purpose) -> Self {
        Self { file: first.0.clone(), first, purpose, has_begun: false, tried: None, unannounced: None }
    }

    /// False until the saved game has loaded, since another game is on screen until then.
    pub fn is_the_saved_game(&self) -> bool {
        !self.is_an_authors() && self.has_begun
    }

    pub fn is_an_authors(&self) -> bool {
        matches!(self.purpose, Purpose::Authoring)
    }

    /// Begins again as it was opened.
    pub fn restart(&mut self) {
        (self.file, self.has_begun, self.tried) = (self.first.0.clone(), false, None);
    }
}

fn load_if_changed(
    mut scenes: SceneSwitch,
    mut new_games: EventWriter<NewGame>,
    content: Res<ContentFolder>,
    mut watcher: ResMut<Watcher>,
    mut banner: ResMut<ErrorBanner>,
) {
    if watcher.tried.as_ref().is_some_and(|tried| !tried.iter().any(TriedPath::has_changed)) {
        return;
    }
    let is_first_try = watcher.tried.is_none();
    let LoadResult { document, diagnostics, tried } = SceneFile::load(&watcher.file, &content);
    (watcher.tried, watcher.unannounced) = (Some(tried), None);
    let Some(opened) = document else {
        watcher.unannounced = Some(Failure::new(diagnostics, !is_first_try));
        return;
    };
    if std::mem::replace(&mut watcher.has_begun, true) {
        scenes.reload(opened.scene);
    } else {
        let save = match &mut watcher.purpose {
            Purpose::SavedGame(save) => save.take().map(|save| *save),
            Purpose::Authoring => opened.save,
        };
        let (_, options, intro) = watcher.first.clone();
        new_games.send(NewGame { file: SceneFile { save, ..opened }, options, intro });
    }
    diagnostics.iter().for_each(print_message);
    if banner.clear() {
        print_message("The error is fixed.\n");
    }
}

fn watch_further_files(
    mut loads: ResMut<Events<LoadReport>>,
    mut watcher: ResMut<Watcher>,
    mut banner: ResMut<ErrorBanner>,
) {
    for LoadReport { tried, diagnostics, now_playing } in loads.drain() {
        // Until the watcher's first load, any report comes from the previous game.
        let Watcher { file, tried: Some(watched), unannounced, .. } = &mut *watcher else { continue };
        watched.retain(|old| now_playing.is_none() && tried.iter().all(|new| new.path != old.path));
        watched.extend(tried);
        if let Some(other) = now_playing {
            (*file, *unannounced) = (other, None);
            banner.clear();
        }
        if diagnostics.iter().any(Diagnostic::is_error) {
            *unannounced = Some(Failure::new(diagnostics, true));
        } else {
            diagnostics.iter().for_each(print_message);
        }
    }
}

fn announce_failure(mut watcher: ResMut<Watcher>, mut banner: ResMut<ErrorBanner>) {
    if let Some(failure) = watcher.unannounced.take_if(|failure| failure.since.elapsed() >= failure.delay) {
        failure.diagnostics.iter().for_each(print_message);
        banner.show(&failure.diagnostics);
    }
}
