//! The commands, their flags, and the manual's examples.

mod commands;
mod manual;
