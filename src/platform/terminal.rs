//! Standard output and standard error.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

use indicatif::{ProgressBar, ProgressFinish};

/// Writes a line to standard error. A closed terminal is no reason to stop the game.
pub fn print_message(message: impl Display) {
    // Control characters are escaped, so that text from a file cannot send commands to the terminal.
    let is_safe = |letter: char| letter == '\n' || !letter.is_control();
    let text: String = message
        .to_string()
        .chars()
        .map(|letter| if is_safe(letter) { letter.into() } else { letter.escape_default().to_string() })
        .collect();
    _ = writeln!(std::io::stderr(), "{text}");
}

/// Writes a line to standard output.
pub fn print_result(text: &str) -> anyhow::Result<()> {
    match writeln!(io::stdout(), "{text}") {
        // A reader such as `head` closes the pipe once it has enough, which is no failure.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        outcome => Ok(outcome?),
    }
}

/// A bar that shows only on a terminal, and is erased when it finishes.
pub fn progress_bar(steps: u64) -> ProgressBar {
    ProgressBar::new(steps).with_finish(ProgressFinish::AndClear)
}

/// Discards all that the process writes to standard error, C libraries too, until the result is dropped.
pub fn silence_messages() -> impl Sized {
    gag::Gag::stderr()
}
