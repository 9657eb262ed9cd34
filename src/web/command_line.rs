//! Runs commands for a page.

use clap::Parser;
use wasm_bindgen::prelude::*;

use crate::cli::Arguments;
use crate::platform::terminal::{print_message, print_result};

/// Takes the words that follow the program's name, and gives the exit status. A command that opens a window
/// never returns: winit leaves it by throwing.
#[wasm_bindgen]
pub fn run(words: Vec<String>) -> u8 {
    match Arguments::try_parse_from([env!("CARGO_BIN_NAME").into()].into_iter().chain(words)) {
        Ok(arguments) => arguments.run(),
        Err(misuse) if misuse.use_stderr() => {
            print_message(misuse);
            2
        }
        Err(help) => print_result(&help.to_string()).map_or(1, |()| 0),
    }
}

/// What `export` looks for in a player.
#[wasm_bindgen(js_name = playerVersion)]
pub fn player_version() -> String {
    crate::formats::export::player_version()
}
