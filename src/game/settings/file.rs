//! Reads the settings at start-up, and writes them whenever they change.

use bevy::prelude::*;

use super::options::Settings;
use super::player_file::PlayerFile;
use crate::formats::ron::as_ron;
use crate::formats::stored::Store;
use crate::game::display::Toast;
use crate::game::file_writer::FileWriter;
use crate::game::schedule::Step;
use crate::platform::storage::Slot;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(SettingsFile { stored: PlayerFile::new(Slot::Settings), contents: default() })
        .add_systems(PreStartup, read_settings)
        .add_systems(Update, write_settings.in_set(Step::ApplySettings).run_if(resource_changed::<Settings>));
}

#[derive(Resource)]
struct SettingsFile {
    stored: PlayerFile,
    contents: Settings,
}

fn read_settings(mut file: ResMut<SettingsFile>, mut settings: ResMut<Settings>, mut toast: ResMut<Toast>) {
    file.contents = file.stored.read(Store::read_settings, &mut toast).unwrap_or_default();
    *settings = file.contents.clone();
}

fn write_settings(settings: Res<Settings>, mut file: ResMut<SettingsFile>, mut writer: ResMut<FileWriter>) {
    if file.contents != *settings {
        file.contents = settings.clone();
        let settings = settings.clone();
        file.stored.write(move || as_ron("Settings", &settings), &mut writer);
    }
}
