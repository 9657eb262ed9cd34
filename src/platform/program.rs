//! The program's own file, and the files that it looks for: a game beside it, and the browser's player.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};

use anyhow::Context;

use super::machine::{disk, places, program};
use super::output::{Outputs, Replace, cannot_write};

/// The file called `name` in the program's own folder, if there is one.
pub fn beside_program(name: &str) -> Option<PathBuf> {
    Some(program::own_path()?.with_file_name(name)).filter(|path| disk::stamp(path).is_some())
}

/// Adds a copy of the running program, in `folder`.
pub fn add_program(outputs: &mut Outputs, folder: &Path, replace: Replace) -> anyhow::Result<()> {
    let bytes = program::copy_for_players().context("cannot copy the program")?;
    let path = folder.join(format!("{}{EXE_SUFFIX}", env!("CARGO_BIN_NAME")));
    outputs.add_and_keep_open(&path, &*bytes, replace)?.make_executable().with_context(|| cannot_write(&path))
}

/// Where `scripts/web` leaves the player: in the checkout, and in the data folder for an installed program.
pub fn player_places() -> Vec<PathBuf> {
    let checkout = Path::new(env!("CARGO_MANIFEST_DIR")).join("target").join("web");
    [Some(checkout), places::data_folder()]
        .into_iter()
        .flatten()
        .map(|folder| folder.join("player.html"))
        .collect()
}
