//! `check`: loads each file, and reports what is wrong with it.

use std::path::PathBuf;

use clap::Args;

use super::messages::{Reported, load_with};
use crate::formats::Content;

#[derive(Args)]
pub(super) struct Check {
    /// Files of any kind, or names of built-ins
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

impl Check {
    pub fn run(self, content: &Content) -> anyhow::Result<()> {
        let failures = self
            .files
            .iter()
            .filter(|file| load_with(file, content, |loaded| loaded.document.take()).is_err());
        if failures.count() > 0 { Err(Reported.into()) } else { Ok(()) }
    }
}
