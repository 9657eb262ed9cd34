//! The command line. `arguments` parses it, and `commands` has a file for each command.

mod arguments;
mod capture;
mod commands;
mod messages;
mod turntable;
mod view;

pub use self::arguments::run;
