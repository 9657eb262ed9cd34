//! Drives the program from outside, as its users do.

mod commands;
mod converting;
mod errors;
mod golden;
mod island;
mod kit;
mod lighting;
mod limits;
mod manual;
mod messages;
mod mutations;
mod night;
mod properties;
mod reference;
mod sound;
mod spellings;
mod story;
mod streets;
mod support;
mod television;
mod things;
mod turntable;
mod version_1;
mod walking;
#[cfg(target_os = "linux")]
mod window;
mod winnable;
