//! The command line. `arguments` parses it, and `commands` has a file for each command.
//! The other files hold what commands share.

mod answer_timing;
mod arguments;
mod commands;
mod given_view;
mod model_pictures;
mod output_flags;
mod replay_output;
mod reporting;
mod view_flags;

pub use self::arguments::Arguments;
