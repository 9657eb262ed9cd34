//! Standard output and standard error.

use std::fmt::Display;
use std::io::ErrorKind;

use indicatif::{ProgressBar, ProgressFinish};

use super::machine::console;
#[cfg(target_arch = "wasm32")]
pub use super::machine::console::report_panics;
pub use super::machine::console::silence_messages;

/// Writes a line to standard error. A closed terminal is no reason to stop the game.
pub fn print_message(message: impl Display) {
    // Control characters are escaped, so that text from a file cannot send commands to the terminal.
    let is_safe = |letter: char| letter == '\n' || !letter.is_control();
    let text: String = message
        .to_string()
        .chars()
        .map(|letter| if is_safe(letter) { letter.into() } else { letter.escape_default().to_string() })
        .collect();
    _ = console::write_message(&text);
}

/// Writes a line to standard output.
pub fn print_result(text: &str) -> anyhow::Result<()> {
    match console::write_result(text) {
        // A reader such as `head` closes the pipe once it has enough, which is no failure.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        outcome => Ok(outcome?),
    }
}

/// A bar that shows only on a terminal, and is erased when it finishes.
pub fn progress_bar(steps: u64) -> ProgressBar {
    ProgressBar::new(steps).with_finish(ProgressFinish::AndClear)
}
