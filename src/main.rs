//! Dark Streets. Imports point down this list, never up:
//!
//! - [`cli`] reads the command line;
//! - [`game`] is the Bevy app, and the only place that imports Bevy;
//! - [`formats`] reads and writes files;
//! - [`render`] draws the streets and the voxels;
//! - [`world`] holds what exists, and its rules;
//! - [`canvas`] has the palette and the frame.

mod audio;
mod canvas;
mod cli;
mod formats;
mod game;
mod platform;
mod render;
mod world;

fn main() -> std::process::ExitCode {
    cli::run()
}
