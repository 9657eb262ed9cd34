//! Loads the file being played, and again whenever any path that it tried has changed.
//!
//! Polling costs a `stat` a path a frame. Unlike a watcher it has no delay, and cannot miss a
//! rename, a link that is pointed elsewhere, or a folder that is deleted and put back.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::banner::Banner;
use crate::formats::{Diagnostic, Tried, load};
use crate::game::assets::{AlsoLoaded, Arrival, ContentFolder, Intro, Playable, Show, ViewRequest};
use crate::game::schedule::Step;
use crate::game::tell_terminal;

/// How long a file that looks half-saved is given before its error shows.
const SAVE_IN_PROGRESS: Duration = Duration::from_millis(500);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (load_if_changed, watch_further_files, announce_failure).chain().in_set(Step::Reload),
    );
}

/// The file being played. Replacing this resource opens another.
#[derive(Resource)]
pub(super) struct Watch {
    file: PathBuf,
    /// Stays `Fresh` until the file has loaded once.
    arrival: Arrival,
    tried: Option<Vec<Tried>>,
    unannounced: Option<Failure>,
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
    pub fn new(file: impl Into<PathBuf>, view: ViewRequest) -> Self {
        Self { file: file.into(), arrival: Arrival::Fresh(view, Intro::Play), tried: None, unannounced: None }
    }
}

fn load_if_changed(
    mut commands: Commands,
    content: Res<ContentFolder>,
    mut watch: ResMut<Watch>,
    mut banner: ResMut<Banner>,
) {
    if watch.tried.as_ref().is_some_and(|tried| !tried.iter().any(Tried::has_changed)) {
        return;
    }
    let is_first_try = watch.tried.is_none();
    let mut loaded = load(&watch.file, &content);
    let playable = Playable::take(&mut loaded, &watch.file);
    watch.tried = Some(loaded.tried);
    watch.unannounced = None;
    if let Some(playable) = playable {
        commands.add(Show(playable, std::mem::replace(&mut watch.arrival, Arrival::Reload)));
        loaded.diagnostics.iter().for_each(tell_terminal);
        if banner.clear() {
            tell_terminal(format_args!("`{}` is fixed\n", watch.file.display()));
        }
    } else {
        watch.unannounced = Some(Failure::new(loaded.diagnostics, !is_first_try));
    }
}

fn watch_further_files(mut loads: ResMut<Events<AlsoLoaded>>, mut watch: ResMut<Watch>) {
    for AlsoLoaded { tried, diagnostics } in loads.drain() {
        // A file that has just been chosen and not yet read has no use for the last one's.
        let Some(watched) = &mut watch.tried else { continue };
        watched.retain(|old| tried.iter().all(|new| new.path != old.path));
        watched.extend(tried);
        if diagnostics.iter().any(Diagnostic::is_error) {
            watch.unannounced = Some(Failure::new(diagnostics, true));
        }
    }
}

fn announce_failure(mut watch: ResMut<Watch>, mut banner: ResMut<Banner>) {
    if let Some(failure) = watch.unannounced.take_if(|failure| failure.due <= Instant::now()) {
        failure.diagnostics.iter().for_each(tell_terminal);
        banner.show(&failure.diagnostics);
    }
}
