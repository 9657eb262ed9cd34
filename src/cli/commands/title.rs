//! No command: opens the game that was exported with the program, or else the built-in one.

use crate::formats::export::GAME_ZIP;
use crate::formats::load::ContentSource;
use crate::game::{Opening, run_in_window};
use crate::platform::program::beside_program;

pub fn open_title(content: ContentSource) -> anyhow::Result<()> {
    let file = beside_program(GAME_ZIP);
    let content = file.as_ref().map(|zip| content.for_file(zip)).unwrap_or(content);
    run_in_window(Opening { file, ..Opening::default() }, content)
}
