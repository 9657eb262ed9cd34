//! Loads the file being played, and repeats any load when a path that it tried has changed.
//!
//! Polling costs one `stat` for each path each frame. Unlike the system's file events it has no delay, and cannot
//! miss a rename, a link that is pointed elsewhere, or a folder that is deleted and put back.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::assets::Content;
use super::current_game::{CurrentGame, TitleGame};
use super::file::{Scene, SceneFile};
use super::load_report::{LoadReport, LoadRequest};
use super::new_game::{NewGame, StartOptions};
use super::switch::{Intro, SceneSwitch};
use super::watch_list::WatchList;
use crate::formats::documents::{load_landing, load_sounds};
use crate::formats::ron::Diagnostic;
use crate::game::audio::Sounds;
use crate::game::display::ErrorBanner;
use crate::game::schedule::{Menu, Step};
use crate::world::save::Save;
use crate::world::story::{Game, Origin};

/// The game that opens when the program is given no file.
const BUILT_IN_GAME: &str = "levels/game.ron";

pub(super) fn plugin(app: &mut App) {
    app.add_event::<SceneLoaded>().add_systems(
        PreUpdate,
        (watch_reported_loads, repeat_changed_loads, show_errors).chain().in_set(Step::WatchFiles),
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
    loads: WatchList,
}

enum Purpose {
    /// A game opens at its title screen, and any other file is played.
    Open,
    /// A game begins at its first level, as it does in `render` and `replay`.
    FirstLevel,
    /// This game is saved as it goes. It carries on from the save, if there is one.
    SavedGame(Origin, Option<Box<Save>>),
}

/// The watcher has loaded the file being played, with no error.
#[derive(Event)]
pub struct SceneLoaded {
    pub is_reload: bool,
}

impl Watcher {
    /// A title screen would ignore `start`, so a game skips it if there is any.
    pub fn new(file: Origin, start: StartOptions) -> Self {
        let purpose = if start == default() { Purpose::Open } else { Purpose::FirstLevel };
        Self::of((file, start, Intro::Play), purpose)
    }

    /// `replay` skips the intro, so a recording must too.
    pub fn for_recording(file: Origin, start: StartOptions) -> Self {
        Self::of((file, start, Intro::Skip), Purpose::FirstLevel)
    }

    /// The title screen of `game`, or else of the built-in one.
    pub fn title(game: Option<&Game>) -> Self {
        Self::new(
            game.map_or_else(|| Origin::Shipped(BUILT_IN_GAME.into()), |game| game.file.clone()),
            default(),
        )
    }

    /// A game that is saved as it goes: carried on from `save`, or else begun.
    pub fn saved_game(game: &Game, save: Option<Save>) -> Self {
        let file = save.as_ref().map_or(&game.first_level, |save| &save.checkpoint.level).clone();
        Self::of((file, default(), Intro::Play), Purpose::SavedGame(game.file.clone(), save.map(Box::new)))
    }

    fn of(first: (Origin, StartOptions, Intro), purpose: Purpose) -> Self {
        Self { file: first.0.clone(), first, purpose, has_begun: false, loads: default() }
    }

    /// False until the saved game has loaded, since another game is on screen until then.
    pub fn is_autosaved(&self) -> bool {
        matches!(self.purpose, Purpose::SavedGame(..)) && self.has_begun
    }

    /// Whether anything but the built-in game's saved story is being played.
    pub fn is_authoring(&self) -> bool {
        !matches!(self.purpose, Purpose::SavedGame(Origin::Shipped(_), _))
    }

    pub fn first_file(&self) -> &Origin {
        if let Purpose::SavedGame(game, _) = &self.purpose { game } else { &self.first.0 }
    }

    /// The errors and warnings of the watched loads.
    pub fn diagnostics(&self) -> impl Iterator<Item = &Diagnostic> {
        self.loads.reports().flat_map(|report| &report.diagnostics)
    }

    /// Begins again as it was opened. A saved game goes back to its title, so that the save is not replaced.
    pub fn restart(&mut self) {
        *self = Self::new(self.first_file().clone(), self.first.1.clone());
    }
}

/// Whether `request` is for the level that the player left to look at a model. Its sounds are still in use.
fn is_way_back(request: &LoadRequest, game: &CurrentGame, content: &Content) -> bool {
    let level = game.way_back.as_ref().map(|checkpoint| &checkpoint.level);
    matches!(request, LoadRequest::Scene(file) if Some(&content.identity(file)) == level)
}

fn watch_reported_loads(
    mut reports: ResMut<Events<LoadReport>>,
    game: Res<CurrentGame>,
    content: Res<Content>,
    mut watcher: ResMut<Watcher>,
) {
    for report in reports.drain() {
        // Until the watcher's first load, any report comes from the previous game.
        if watcher.loads.is_empty() {
            continue;
        }
        if let (LoadRequest::Scene(file), false) = (&report.request, report.has_failed()) {
            watcher.file = file.clone();
            watcher.loads.retain(|old| is_way_back(&old.request, &game, &content));
        }
        watcher.loads.update(report);
    }
}

#[derive(SystemParam)]
struct Reloader<'w, 's> {
    watcher: ResMut<'w, Watcher>,
    content: Res<'w, Content>,
    scenes: SceneSwitch<'w, 's>,
    sounds: ResMut<'w, Sounds>,
    new_games: EventWriter<'w, NewGame>,
    loaded: EventWriter<'w, SceneLoaded>,
    menu: ResMut<'w, NextState<Menu>>,
    commands: Commands<'w, 's>,
}

fn repeat_changed_loads(mut reloader: Reloader) {
    let current = LoadRequest::Scene(reloader.watcher.file.clone());
    let changed = reloader.watcher.loads.changed();
    let mut is_stale = reloader.watcher.loads.is_empty() || changed.contains(&current);
    for request in changed.into_iter().filter(|request| *request != current) {
        let report = reloader.load_other(request);
        // A landing is rebuilt when its model is.
        is_stale |= matches!(report.request, LoadRequest::Landing(..)) && !report.has_failed();
        reloader.watcher.loads.update(report);
    }
    if is_stale {
        reloader.load_current();
    }
}

impl Reloader<'_, '_> {
    fn load_current(&mut self) {
        let watcher = &mut *self.watcher;
        let opens_title = matches!(watcher.purpose, Purpose::Open);
        let load = if opens_title { SceneFile::load_title } else { SceneFile::load };
        let result = load(&watcher.file, &self.content);
        let (opened, report) = LoadReport::split(LoadRequest::Scene(watcher.file.clone()), result);
        if let Some(mut opened) = opened {
            // Files that this level no longer links to are no longer watched.
            watcher.loads.retain(|other| match &other.request {
                LoadRequest::Scene(file)
                    if *file != watcher.file
                        && !is_way_back(&other.request, &self.scenes.game, &self.content) =>
                {
                    report.tried.iter().any(|tried| tried.path == file.path())
                }
                _ => true,
            });
            let is_reload = std::mem::replace(&mut watcher.has_begun, true);
            if let Some(game) = opened.game.take().filter(|_| opens_title) {
                self.new_games.send(NewGame {
                    file: opened,
                    options: (&game.title_scene).into(),
                    intro: Intro::Skip,
                });
                self.commands.insert_resource(TitleGame(game));
                self.menu.set(Menu::Title);
            } else if is_reload {
                self.scenes.reload(opened.scene);
            } else {
                let save = match &mut watcher.purpose {
                    Purpose::SavedGame(_, save) => save.take().map(|save| *save),
                    Purpose::Open | Purpose::FirstLevel => opened.save,
                };
                let (_, options, intro) = watcher.first.clone();
                self.new_games.send(NewGame { file: SceneFile { save, ..opened }, options, intro });
            }
            self.loaded.send(SceneLoaded { is_reload });
        }
        watcher.loads.update(report);
    }

    /// Repeats a load other than that of the file being played, and takes any sounds that are in use from it.
    fn load_other(&mut self, request: LoadRequest) -> LoadReport {
        let (sounds, report) = match request.clone() {
            LoadRequest::BuiltInSounds => LoadReport::split(request, load_sounds(&self.content)),
            LoadRequest::Landing(hour, own) => {
                (None, LoadReport::split(request, load_landing(hour, own.as_ref(), &self.content)).1)
            }
            LoadRequest::Scene(file) => {
                let is_in_use = is_way_back(&request, &self.scenes.game, &self.content);
                match LoadReport::split(request, SceneFile::load(&file, &self.content)) {
                    (Some(SceneFile { scene: Scene::Level(level), .. }), report) if is_in_use => {
                        (Some(level.sounds), report)
                    }
                    (_, report) => (None, report),
                }
            }
        };
        if let Some(sounds) = sounds {
            self.sounds.0 = sounds;
        }
        report
    }
}

fn show_errors(mut watcher: ResMut<Watcher>, mut banner: ResMut<ErrorBanner>) {
    banner.show(watcher.loads.announce_errors());
}
