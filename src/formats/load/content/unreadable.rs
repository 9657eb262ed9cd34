//! The error for a file that cannot be read, with a guess at the name that was meant.

use std::path::Path;

use super::files::{BUILT_IN_FOLDERS, names_in};
use crate::formats::ron::Problem;
use crate::platform::files::ReadError;

pub fn cannot_read(path: &Path, error: &ReadError) -> Problem {
    Problem::error(format!("cannot read `{}`: {error}", path.display())).external()
}

/// `beside` holds the names in the folder where the file would be.
pub fn missing_file(path: &Path, beside: &[String]) -> Problem {
    // Some editors remove a file for a moment while they save it.
    let problem = cannot_read(path, &ReadError::Missing).unfinished(true);
    if path.to_string_lossy().contains(char::is_control) {
        return problem.help(r"in quotes, `\t`, `\n` and `\r` are escapes: write `/` between folders");
    }
    if let Some(with_ending) = beside.iter().find(|name| Path::new(name).file_stem() == path.file_name()) {
        return problem.help(format!("there is a `{with_ending}`: the ending is part of the name"));
    }
    // Built-ins have no ending, so for a name that has one, only the built-in of the same stem is offered.
    let is_likely = |name: &&str| path.extension().is_none() || path.file_stem() == Some(name.as_ref());
    let mut known: Vec<&str> = BUILT_IN_FOLDERS.into_iter().flat_map(names_in).filter(is_likely).collect();
    known.extend(beside.iter().map(String::as_str));
    problem.suggest(&path.file_name().unwrap_or_default().to_string_lossy(), known)
}
