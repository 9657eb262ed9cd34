//! The commands, their flags, and the manual's examples.

mod commands;
mod manual;
mod manual_fields;
