//! Drives the program from outside, as its users do.

mod check;
mod cli;
mod converting;
mod files;
mod islands;
mod language_server;
mod pictures;
mod play;
mod promises;
mod sharing;
mod source_layout;
mod support;
#[cfg(target_os = "linux")]
mod window;
