//! `play` and `island`: open the window on a file.

use std::path::PathBuf;

use clap::Args;

use super::view::{View, path_ending_in, replace};
use crate::formats::{Content, ReplayAsRon, load_with_links, write_file};
use crate::game::window::{self, Opening};
use crate::game::{Start, ViewRequest};
use crate::world::{Origin, Replay};

#[derive(Args)]
pub(super) struct Play {
    /// A level, model, island or save, or the name of a built-in
    file: PathBuf,
    /// Write all that you press as a script for `replay`
    #[arg(long, value_name = "OUT.ron", value_parser = path_ending_in(&["ron"]))]
    record: Option<PathBuf>,
    /// Replace the script if it exists
    #[arg(long, requires = "record")]
    force: bool,
    #[command(flatten)]
    view: View,
}

impl Play {
    pub fn run(self, content: Content) -> anyhow::Result<()> {
        if let Some(path) = &self.record {
            // Writing an empty one now finds out whether it can be written, before anything is played.
            let inputs = load_with_links(&Origin::Disk(self.file.clone()), &content).tried;
            write_file(
                path,
                ReplayAsRon(&Replay::default()).to_string().as_bytes(),
                &inputs,
                replace(self.force),
            )?;
        }
        window::run(Opening::File { file: self.file, start: self.view.start(), record: self.record }, content)
    }
}

#[derive(Args)]
pub(super) struct Island {
    /// Which island to grow [default: the recipe's own]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Island {
    pub fn run(self, content: Content) -> anyhow::Result<()> {
        let start =
            Start { view: ViewRequest { seed: self.seed, ..ViewRequest::default() }, flags: Vec::new() };
        window::run(Opening::File { file: "island".into(), start, record: None }, content)
    }
}
