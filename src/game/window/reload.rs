//! Loads the file being played, and again whenever any path that it tried has changed.
//!
//! Polling costs a `stat` a path a frame. Unlike a watcher it has no delay, and cannot miss a
//! rename, a link that is pointed elsewhere, or a folder that is deleted and put back.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::banner::Banner;
use crate::formats::load::LoadResult;
use crate::formats::ron::Diagnostic;
use crate::game::assets::{AlsoLoaded, Arrival, ContentFolder, Intro, Show};
use crate::game::journey::{Begin, SceneFile, StartOptions};
use crate::game::schedule::Step;
use crate::platform::files::TriedPath;
use crate::platform::terminal::print_message;
use crate::world::story::{Origin, Save};

/// How long a file that looks half-saved is given before its error shows.
const SAVE_IN_PROGRESS: Duration = Duration::from_millis(500);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (watch_further_files, load_if_changed, announce_failure).chain().in_set(Step::Reload),
    );
}

/// The file being played. Replacing this resource opens another.
#[derive(Resource)]
pub struct Watch {
    file: Origin,
    /// What it was opened on, and how.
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
    due: Instant,
}

impl Failure {
    fn new(diagnostics: Vec<Diagnostic>, follows_a_save: bool) -> Self {
        let may_heal = follows_a_save && diagnostics.iter().any(Diagnostic::may_be_unfinished);
        Self { diagnostics, due: Instant::now() + if may_heal { SAVE_IN_PROGRESS } else { Duration::ZERO } }
    }
}

impl Watch {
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

    /// False until it has loaded, when what is on show is still some other game.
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
    mut commands: Commands,
    content: Res<ContentFolder>,
    mut watch: ResMut<Watch>,
    mut banner: ResMut<Banner>,
) {
    if watch.tried.as_ref().is_some_and(|tried| !tried.iter().any(TriedPath::has_changed)) {
        return;
    }
    let is_first_try = watch.tried.is_none();
    let LoadResult { document, diagnostics, tried } = SceneFile::load(&watch.file, &content);
    (watch.tried, watch.unannounced) = (Some(tried), None);
    let Some(opened) = document else {
        watch.unannounced = Some(Failure::new(diagnostics, !is_first_try));
        return;
    };
    if std::mem::replace(&mut watch.has_begun, true) {
        commands.add(Show(opened.scene, Arrival::Reload));
    } else {
        let save = match &mut watch.purpose {
            Purpose::SavedGame(save) => save.take().map(|save| *save),
            Purpose::Authoring => opened.save,
        };
        commands.add(Begin(SceneFile { save, ..opened }, watch.first.1.clone(), watch.first.2));
    }
    diagnostics.iter().for_each(print_message);
    if banner.clear() {
        print_message("The error is fixed.\n");
    }
}

fn watch_further_files(
    mut loads: ResMut<Events<AlsoLoaded>>,
    mut watch: ResMut<Watch>,
    mut banner: ResMut<Banner>,
) {
    for AlsoLoaded { tried, diagnostics, now_playing } in loads.drain() {
        // A file that has just been chosen and not yet read has no use for the last one's.
        let Watch { file, tried: Some(watched), unannounced, .. } = &mut *watch else { continue };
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

fn announce_failure(mut watch: ResMut<Watch>, mut banner: ResMut<Banner>) {
    if let Some(failure) = watch.unannounced.take_if(|failure| failure.due <= Instant::now()) {
        failure.diagnostics.iter().for_each(print_message);
        banner.show(&failure.diagnostics);
    }
}
