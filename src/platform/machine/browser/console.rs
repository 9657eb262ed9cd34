//! What stands for standard output and standard error.

use std::{io, panic};

use super::host;

pub fn write_result(text: &str) -> io::Result<()> {
    host::print(text);
    Ok(())
}

pub fn write_message(text: &str) -> io::Result<()> {
    host::message(text);
    Ok(())
}

/// No library writes to the page's messages, so there is nothing to silence.
pub fn silence_messages() -> impl Sized {}

pub fn report_panics() {
    panic::set_hook(Box::new(|panic| host::panicked(&panic.to_string())));
}
