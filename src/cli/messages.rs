//! What the commands print: results on standard output, and everything else on standard error.

use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;

use indicatif::{ProgressBar, ProgressFinish};

use crate::formats::{Content, Loaded, Tried, load};
use crate::game::{Opened, tell_terminal};
use crate::world::Origin;

/// A failure whose diagnostics have been printed already.
#[derive(Debug, thiserror::Error)]
#[error("see the errors above")]
pub(super) struct Reported;

/// Flags that cannot go together, in a way that the parser cannot see.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(super) struct Misuse(pub &'static str);

pub(super) fn fail(error: &anyhow::Error) -> ExitCode {
    if !error.is::<Reported>() {
        tell_terminal(format_args!("error: {error:#}"));
    }
    ExitCode::from(if error.is::<Misuse>() { 2 } else { 1 })
}

/// It shows only on a terminal, and leaves nothing behind.
pub(super) fn progress_bar(steps: u64) -> ProgressBar {
    ProgressBar::new(steps).with_finish(ProgressFinish::AndClear)
}

pub(super) fn print_json(result: &impl serde::Serialize) -> anyhow::Result<()> {
    print(&serde_json::to_string_pretty(result)?)
}

pub(super) fn print(text: &str) -> anyhow::Result<()> {
    match writeln!(io::stdout(), "{text}") {
        // The reader has had all that it wanted.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        outcome => Ok(outcome?),
    }
}

/// Loads `file`, takes what is wanted from it, and prints its diagnostics.
pub(super) fn load_with<T>(
    file: &Path,
    content: &Content,
    take: impl FnOnce(&mut Loaded) -> Option<T>,
) -> Result<(T, Vec<Tried>), Reported> {
    let (_, mut loaded) = load(&Origin::Disk(file.into()), content);
    let document = take(&mut loaded);
    report(Loaded { document, diagnostics: loaded.diagnostics, tried: loaded.tried })
}

pub(super) fn open(file: &Path, content: &Content) -> Result<(Opened, Vec<Tried>), Reported> {
    report(Opened::load(&Origin::Disk(file.into()), content))
}

pub(super) fn report<T>(loaded: Loaded<T>) -> Result<(T, Vec<Tried>), Reported> {
    loaded.diagnostics.iter().for_each(tell_terminal);
    Ok((loaded.document.ok_or(Reported)?, loaded.tried))
}
