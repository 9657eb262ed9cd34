//! The commands, their flags, and the manual's examples.

mod bench;
mod commands;
mod games;
mod manual;
mod manual_fields;
#[cfg(unix)]
mod outputs;
