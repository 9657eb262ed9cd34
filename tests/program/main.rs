//! Drives the program from outside, as its users do.

mod commands;
mod converting;
mod errors;
mod island;
mod kit;
mod lighting;
mod manual;
mod messages;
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
mod walking;
#[cfg(target_os = "linux")]
mod window;
mod winnable;
