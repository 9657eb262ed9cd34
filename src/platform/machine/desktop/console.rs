//! Standard output and standard error.

use std::io::{self, Write};

pub fn write_result(text: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{text}")
}

pub fn write_message(text: &str) -> io::Result<()> {
    writeln!(io::stderr(), "{text}")
}

/// Discards all that the process writes to standard error, C libraries too, until the result is dropped.
pub fn silence_messages() -> impl Sized {
    gag::Gag::stderr()
}
