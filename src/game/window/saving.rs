//! The key that saves the island on show as a `Model` file, in the current folder.

use std::path::PathBuf;

use bevy::prelude::*;

use super::bindings::SAVE;
use super::hints::Hint;
use super::input::Devices;
use super::menu::Menu;
use crate::formats::{IslandAsRon, Replace, write_file};
use crate::game::schedule::Step;
use crate::game::tell_terminal;
use crate::game::turntable::{Exhibit, Grown};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, save_island.in_set(Step::Input).run_if(in_state(Menu::Closed)));
}

fn save_island(devices: Devices, islands: Query<(&Exhibit, &Grown)>, mut hint: ResMut<Hint>) {
    for (exhibit, grown) in islands.iter().filter(|_| devices.tapped(&SAVE)) {
        let path = unused_name(grown.seed);
        match write_file(&path, IslandAsRon(&exhibit.model).to_string().as_bytes(), &[], Replace::Refused) {
            Ok(()) => {
                hint.show(&format!("saved in the current folder as {}", path.display()));
                tell_terminal(format_args!(
                    "saved `{}`",
                    std::path::absolute(&path).unwrap_or(path).display()
                ));
            }
            Err(error) => {
                hint.show(&format!("not saved: {}", error.root_cause()));
                tell_terminal(format_args!("error: {error:#}"));
            }
        }
    }
}

fn unused_name(seed: u64) -> PathBuf {
    let first = PathBuf::from(format!("island-{seed}.ron"));
    let copies = (2_u64..).map(|copy| PathBuf::from(format!("island-{seed}-{copy}.ron")));
    let mut names = std::iter::once(first.clone()).chain(copies);
    names.find(|name| name.symlink_metadata().is_err()).unwrap_or(first)
}
