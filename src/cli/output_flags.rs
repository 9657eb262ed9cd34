//! What the commands that write files share: `--force`, `--scale`, and the check of an output's name.

use std::path::{Path, PathBuf};

use clap::Args;
use clap::builder::{PathBufValueParser, TypedValueParser};

use crate::platform::output::Replace;

pub fn replace(force: bool) -> Replace {
    if force { Replace::Allowed } else { Replace::Refused }
}

#[derive(Args)]
pub struct Scale {
    /// Make each pixel of the picture this many wide, up to 32
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=32))]
    pub scale: u32,
}

pub fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

/// A parser for a path with one of `extensions`, so that a mistyped `-o` cannot replace a level with a picture.
pub fn path_ending_in(extensions: &'static [&str]) -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().try_map(move |path| {
        let fits = extensions.iter().any(|extension| has_extension(&path, extension));
        if fits { Ok(path) } else { Err(format!("the name must end in .{}", extensions.join(" or ."))) }
    })
}
