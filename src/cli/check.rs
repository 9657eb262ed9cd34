//! `check`: loads each file and those that it leads to, and reports what is wrong with them.

use std::path::PathBuf;

use clap::Args;

use super::messages::{Reported, report};
use crate::formats::{Content, check};
use crate::game::window::Settings;
use crate::world::Origin;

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
            .filter(|file| report(check::<Settings>(&Origin::Disk(file.into()), content)).is_err());
        if failures.count() > 0 { Err(Reported.into()) } else { Ok(()) }
    }
}
