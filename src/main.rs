//! Dark Streets. Imports point down this list, never up:
//!
//! - `web` is the entry point in a browser, beside the source of the pages;
//! - [`cli`] reads the command line;
//! - [`game`] is the Bevy app, and the only place that imports Bevy;
//! - [`authoring`] edits RON text, and answers an editor's questions about it;
//! - [`formats`] reads and writes files;
//! - [`render`] draws the streets, the voxels and the maps;
//! - [`audio`] synthesises and mixes sound;
//! - [`world`] holds what exists, and its rules;
//! - [`canvas`] has the palette, the frame and text;
//! - [`platform`] is the boundary with the machine.
//!
//! `docs/architecture.md` is the guide.

mod audio;
mod authoring;
mod canvas;
mod cli;
mod formats;
mod game;
mod platform;
mod render;
#[cfg(target_arch = "wasm32")]
mod web;
mod world;

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    <cli::Arguments as clap::Parser>::parse().run().into()
}

/// A page calls the functions of [`web`] once it is ready.
#[cfg(target_arch = "wasm32")]
fn main() {
    platform::terminal::report_panics();
}
