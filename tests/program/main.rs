//! Drives the program from outside, as its users do.

mod check;
mod cli;
mod converting;
mod files;
mod pictures;
mod play;
mod support;
#[cfg(target_os = "linux")]
mod window;
