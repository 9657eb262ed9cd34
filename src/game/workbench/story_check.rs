//! Runs `check` in the background whenever an author's level loads, and shows the problems that
//! loading alone does not find. It waits for the editor to close, since that reloads at every stroke.

use std::time::Duration;

use bevy::prelude::*;

use crate::formats::check::check_file;
use crate::formats::ron::Diagnostic;
use crate::game::display::Toast;
use crate::game::scene::{Content, CurrentGame, Published, SceneHandle, SceneLoaded, Watcher};
use crate::game::schedule::{Editor, Menu, Step};
use crate::game::settings::Settings;
use crate::platform::terminal::print_message;
use crate::platform::worker::Worker;

/// The search waits this long after a load, so that the edit reaches the screen first.
const DELAY: Duration = Duration::from_millis(200);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<StoryCheck>().add_systems(
        Last,
        (queue_check, run_check.run_if(in_state(Editor::Closed))).chain().in_set(Step::CheckStory),
    );
}

#[derive(Resource, Default)]
struct StoryCheck {
    worker: Worker<Vec<Diagnostic>>,
    /// When to check, if the files have changed since the running check began. Its result is then out of date.
    due: Option<Duration>,
    /// Opening a level prints its warnings. Only an edit also shows them over the picture.
    follows_an_edit: bool,
}

fn queue_check(
    mut loads: EventReader<SceneLoaded>,
    (watcher, game, menu): (Res<Watcher>, Res<CurrentGame>, Res<State<Menu>>),
    (published, time): (Option<Res<Published>>, Res<Time<Real>>),
    mut check: ResMut<StoryCheck>,
) {
    // Without a thread the search would stop the game. The playground's language server makes it instead.
    let is_wanted = check.worker.has_thread()
        && published.is_none()
        && watcher.is_authoring()
        && *menu.get() != Menu::Title
        && matches!(game.scene, Some(SceneHandle::Level(_)));
    if let Some(load) = loads.read().last().filter(|_| is_wanted) {
        (check.due, check.follows_an_edit) = (Some(time.elapsed() + DELAY), load.is_reload);
    }
}

fn run_check(
    (watcher, content, time): (Res<Watcher>, Res<Content>, Res<Time<Real>>),
    mut check: ResMut<StoryCheck>,
    mut toast: ResMut<Toast>,
) {
    if let Some(mut found) = check.worker.poll().pop().filter(|_| check.due.is_none()) {
        found.retain(|diagnostic| watcher.diagnostics().all(|reported| reported != diagnostic));
        found.iter().for_each(print_message);
        if let (Some(first), true) = (found.first(), check.follows_an_edit) {
            let more =
                if found.len() > 1 { format!(" (and {} more)", found.len() - 1) } else { String::new() };
            toast.show(&format!("{}\n{}{more}", first.short_place(), first.cause()));
        }
    }
    if !check.worker.is_busy() && check.due.take_if(|due| *due <= time.elapsed()).is_some() {
        let (file, content) = (watcher.first_file().clone(), content.0.clone());
        check.worker.run(move || check_file::<Settings>(&file, &content).diagnostics);
    }
}
