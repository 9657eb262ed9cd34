//! Makes the tools' edits, undoes them, and tells the author how that went.

use std::mem::replace;
use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::authoring::edit::{BuiltIn, Direction, Edited, History, Outcome, Project, Refusal};
use crate::formats::ron::Diagnostic;
use crate::game::scene::{Content, CurrentGame, SceneHandle, SceneLoaded, Watcher};
use crate::game::schedule::Step;
use crate::game::streets::CurrentLevel;
use crate::platform::terminal::print_message;
use crate::world::story::Origin;

const MESSAGE_SHOWN_FOR: Duration = Duration::from_secs(5);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SessionState>()
        .add_event::<MapShifted>()
        .add_systems(PreUpdate, count_loads.in_set(Step::CountLoads));
}

/// What the editor keeps for as long as the program runs.
#[derive(Resource, Default)]
pub struct SessionState {
    pub history: History,
    pub message: Option<Message>,
    /// What the author has tried to edit, and is being offered a copy of.
    pub offer: Option<BuiltIn>,
    last_written: Vec<String>,
    loads: u32,
}

pub struct Message {
    pub text: String,
    pub is_alarm: bool,
    pub left: Duration,
}

/// An edit has moved everything on the map by this many cells.
#[derive(Event)]
pub struct MapShifted(pub IVec2);

/// Something that has been read from the files, which is read again after each reload.
pub struct Cached<T>(Option<(u32, Option<T>)>);

impl<T> Default for Cached<T> {
    fn default() -> Self {
        Self(None)
    }
}

#[derive(SystemParam)]
pub struct Session<'w, 's> {
    pub state: ResMut<'w, SessionState>,
    pub content: Res<'w, Content>,
    game: Res<'w, CurrentGame>,
    level: CurrentLevel<'w, 's>,
    watcher: Res<'w, Watcher>,
    shifts: EventWriter<'w, MapShifted>,
}

impl Session<'_, '_> {
    /// Whether a level's own file is being played, and not a model that has been landed on.
    pub fn has_level(&self) -> bool {
        matches!(self.game.scene, Some(SceneHandle::Level(_))) && self.level.get().is_some()
    }

    /// The file that is being played.
    pub fn root(&self) -> &Origin {
        let level = self.level.get().filter(|_| self.has_level());
        level.and_then(|level| level.outline.file.as_ref()).unwrap_or(&self.game.file)
    }

    pub fn project(&self) -> Project {
        let level = self.level.get().filter(|_| self.has_level());
        Project::new(&self.content, self.root(), level.map_or(&[], |level| &level.outline.definitions))
    }

    /// Runs `edit` on the files as they are now, and writes the result. `None` if it was refused.
    pub fn edit<T>(&mut self, edit: impl FnOnce(&mut Project) -> Edited<T>) -> Option<T> {
        let mut project = self.project();
        let edited = self.refuse_errors().and_then(|()| edit(&mut project));
        let committed = edited.and_then(|result| Ok((result, self.state.history.commit(&project)?)));
        let (result, outcome) = self.report(committed)?;
        outcome.into_iter().for_each(|outcome| self.follow(&outcome, None));
        Some(result)
    }

    /// Reads from the files. `None` if that was refused.
    pub fn read<T>(&mut self, read: impl FnOnce(&mut Project) -> Edited<T>) -> Option<T> {
        let read = read(&mut self.project());
        self.report(read)
    }

    /// Like [`Self::read`], but only once for each load, and silently. While the files have an error, it gives
    /// what they last held.
    pub fn cached<'a, T>(
        &self,
        cache: &'a mut Cached<T>,
        read: impl FnOnce(&mut Project) -> Edited<T>,
    ) -> Option<&'a T> {
        if cache.0.as_ref().is_none_or(|(load, _)| *load != self.state.loads) {
            cache.0 = Some((self.state.loads, read(&mut self.project()).ok()));
        }
        cache.0.as_ref()?.1.as_ref()
    }

    pub fn undo_or_redo(&mut self, direction: Direction) {
        let travelled =
            self.refuse_errors().and_then(|()| self.state.history.travel(direction, &self.content));
        if let Some(outcome) = self.report(travelled) {
            self.follow(&outcome, Some(if direction == Direction::Undo { "Undone" } else { "Redone" }));
        }
    }

    pub fn say(&mut self, text: impl Into<String>) {
        self.state.message = Some(Message { text: text.into(), is_alarm: false, left: MESSAGE_SHOWN_FOR });
    }

    /// Shows a refusal, or offers a copy.
    pub fn report<T>(&mut self, result: Edited<T>) -> Option<T> {
        match result {
            Ok(result) => return Some(result),
            Err(Refusal::BuiltIn(what)) => self.state.offer = Some(what),
            Err(Refusal::Because(text)) => {
                // A drag is refused again on every frame.
                if self.state.message.as_ref().is_none_or(|shown| shown.text != text) {
                    print_message(format_args!("editor: {text}"));
                }
                self.state.message = Some(Message { text, is_alarm: true, left: MESSAGE_SHOWN_FOR });
            }
        }
        None
    }

    /// What is on screen is older than a file with an error, so pointing at it would not say what was meant.
    fn refuse_errors(&self) -> Edited {
        self.watcher
            .diagnostics()
            .find(|found| found.is_error())
            .map_or(Ok(()), |error| Refusal::because(format!("fix {} first", error.short_place())))
    }

    /// Names the files that were written, unless that was only the one being played, or the same as last time.
    /// A warning that the change has caused comes first.
    fn follow(&mut self, outcome: &Outcome, verb: Option<&str>) {
        let own = self.root().path().file_name().unwrap_or_default();
        let is_elsewhere = outcome.files.iter().any(|file| own != file.as_str());
        let is_news = replace(&mut self.state.last_written, outcome.files.clone()) != outcome.files;
        match verb {
            _ if is_elsewhere && (is_news || verb.is_some()) => {
                self.say(format!("{} in {}", verb.unwrap_or("Changed"), outcome.files.join(", ")))
            }
            Some(verb) => self.say(verb),
            None => {}
        }
        // A warning's place moves with every edit above it, so warnings are told apart by their causes.
        let mut known: Vec<_> = self.watcher.diagnostics().map(Diagnostic::cause).collect();
        let mut is_new = |cause: &&str| {
            known.iter().position(|old| old == cause).map(|at| known.swap_remove(at)).is_none()
        };
        if let Some(cause) = outcome.warnings.iter().map(Diagnostic::cause).find(&mut is_new) {
            self.state.message =
                Some(Message { text: cause.into(), is_alarm: true, left: MESSAGE_SHOWN_FOR });
        }
        if self.content.identity(&outcome.root) == self.game.file {
            self.shifts.send(MapShifted(outcome.shift));
        }
    }
}

fn count_loads(
    mut loads: EventReader<SceneLoaded>,
    game: Res<CurrentGame>,
    mut state: ResMut<SessionState>,
    mut last: Local<Option<Origin>>,
) {
    state.loads += loads.read().count() as u32;
    // A `Go` changes the file without the watcher.
    if last.as_ref() != Some(&game.file) {
        *last = Some(game.file.clone());
        state.loads += 1;
    }
}
