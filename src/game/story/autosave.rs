//! Saves a game that was begun from its title screen, as it goes. Nothing else is ever saved.

use std::time::Duration;

use bevy::app::AppExit;
use bevy::prelude::*;

use super::checkpoints::SaveData;
use crate::formats::documents::save_as_ron;
use crate::game::display::Toast;
use crate::game::file_writer::FileWriter;
use crate::game::scene::{Content, TitleGame, Watcher};
use crate::game::schedule::{Menu, Step};
use crate::game::settings::PlayerFile;
use crate::platform::storage::Slot;
use crate::world::math::Pose;
use crate::world::save::{Checkpoint, Save};
use crate::world::story::Origin;

/// How often the game is saved while only the position changes.
const WALKING_INTERVAL: Duration = Duration::from_secs(10);

/// How long the player stands still before their position is saved.
const STANDING_DELAY: Duration = Duration::from_millis(500);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Autosave::new(Slot::Save(None)))
        .add_systems(
            PreUpdate,
            read_save.in_set(Step::ReadSave).run_if(resource_exists_and_changed::<TitleGame>),
        )
        .add_systems(
            Last,
            write_save.in_set(Step::Autosave).run_if(|watcher: Res<Watcher>| watcher.is_autosaved()),
        );
}

#[derive(Resource)]
pub struct Autosave {
    /// The latest save. Continue uses it until the program ends, even if it could not be written.
    pub save: Option<Save>,
    slot: Slot,
    stored: PlayerFile,
    written_at: Duration,
}

impl Autosave {
    fn new(slot: Slot) -> Self {
        Self { stored: PlayerFile::new(slot.clone()), slot, save: None, written_at: Duration::ZERO }
    }
}

fn read_save(
    game: Res<TitleGame>,
    content: Res<Content>,
    mut autosave: ResMut<Autosave>,
    mut toast: ResMut<Toast>,
) {
    let slot = Slot::Save(if let Origin::Disk(path) = &game.file { Some(path.clone()) } else { None });
    if autosave.slot != slot {
        *autosave = Autosave::new(slot);
    }
    if autosave.save.is_none() {
        autosave.save = autosave.stored.read(|store| store.read_save(&content), &mut toast);
    }
}

/// A change to the story is saved at once, and a change of position when the player may be about to leave.
fn write_save(
    game: SaveData,
    (menu, time, exits): (Res<State<Menu>>, Res<Time<Real>>, EventReader<AppExit>),
    keys: Res<ButtonInput<KeyCode>>,
    content: Res<Content>,
    (mut autosave, mut writer): (ResMut<Autosave>, ResMut<FileWriter>),
    mut standing: Local<(Pose, Duration)>,
) {
    let Some(now) = &**game.last else { return };
    if standing.0 != now.player {
        *standing = (now.player, time.elapsed());
    }
    // On macOS, Cmd+Q and the Dock's Quit end the program with no further frame. Before either, the
    // player presses Cmd or stands still.
    let has_stopped =
        time.elapsed() > standing.1 + STANDING_DELAY && autosave.written_at < standing.1 + STANDING_DELAY;
    let may_quit = has_stopped || keys.any_just_pressed([KeyCode::SuperLeft, KeyCode::SuperRight]);
    let is_stopping = *menu.get() != Menu::Closed || !exits.is_empty();
    let is_time = may_quit || is_stopping || time.elapsed() > autosave.written_at + WALKING_INTERVAL;
    let is_stale = |old: &Checkpoint| {
        (&old.level, &old.flags, old.finished) != (&now.level, &now.flags, now.finished)
            || is_time && old != now
    };
    if autosave.save.as_ref().is_none_or(|old| is_stale(&old.checkpoint))
        && let Some(save) = game.save()
    {
        (autosave.save, autosave.written_at) = (Some(save.clone()), time.elapsed());
        let content = content.0.clone();
        autosave.stored.write(move || save_as_ron(&save, &content), &mut writer);
    }
}
