//! Writes files on another thread, so that no frame waits for the disk, and tells the player how that went.

use std::path::PathBuf;

use bevy::app::AppExit;
use bevy::prelude::*;

use super::display::Toast;
use super::schedule::Step;
use crate::platform::worker::Worker;

pub(super) fn window_plugin(app: &mut App) {
    app.init_resource::<FileWriter>().add_systems(Last, report_writes.in_set(Step::ReportWrites));
}

#[derive(Resource, Default, Deref, DerefMut)]
pub struct FileWriter(Worker<WriteReport>);

/// What the player is told about a write.
pub enum WriteReport {
    Nothing,
    /// Words that lead up to the file's name.
    Written(&'static str, PathBuf),
    Failed(String, anyhow::Error),
}

fn report_writes(exits: EventReader<AppExit>, mut writer: ResMut<FileWriter>, mut toast: ResMut<Toast>) {
    for report in if exits.is_empty() { writer.poll() } else { writer.wait() } {
        match report {
            WriteReport::Nothing => {}
            WriteReport::Written(words, path) => toast.announce(words, &path),
            WriteReport::Failed(words, error) => toast.report(&words, &error),
        }
    }
}
