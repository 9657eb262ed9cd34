//! Standard output and standard error.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

use indicatif::{ProgressBar, ProgressFinish};

/// Writes a line to standard error. A closed terminal is no reason to stop the game.
pub fn print_message(message: impl Display) {
    // A name from a file must not be able to work the terminal.
    let is_safe = |letter: char| letter == '\n' || !letter.is_control();
    let text: String = message
        .to_string()
        .chars()
        .map(|letter| if is_safe(letter) { letter.into() } else { letter.escape_default().to_string() })
        .collect();
    _ = writeln!(std::io::stderr(), "{text}");
}

pub fn print_result(text: &str) -> anyhow::Result<()> {
    match writeln!(io::stdout(), "{text}") {
        // The reader has had all that it wanted.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        outcome => Ok(outcome?),
    }
}

/// It shows only on a terminal, and leaves nothing behind.
pub fn progress_bar(steps: u64) -> ProgressBar {
    ProgressBar::new(steps).with_finish(ProgressFinish::AndClear)
}
