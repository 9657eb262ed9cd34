//! `check`: loads each file and those that it leads to, and reports what is wrong with them.

use std::path::PathBuf;

use clap::Args;

use crate::cli::reporting::{Reported, report};
use crate::formats::check::check_file;
use crate::formats::load::ContentSource;
use crate::game::Settings;
use crate::world::story::Origin;

#[derive(Args)]
pub struct CheckCommand {
    /// Files of any kind, or names of built-ins
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

impl CheckCommand {
    pub fn run(self, content: &ContentSource) -> anyhow::Result<()> {
        let failures = self.files.iter().filter(|file| {
            report(check_file::<Settings>(&Origin::Disk(file.into()), &content.for_file(file))).is_err()
        });
        if failures.count() > 0 { Err(Reported.into()) } else { Ok(()) }
    }
}
