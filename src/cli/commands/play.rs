//! `play` and `island`: open the window on a file.

use std::path::PathBuf;

use clap::Args;

use crate::cli::output_flags::{path_ending_in, replace};
use crate::cli::view_flags::ViewArgs;
use crate::formats::check::load_with_links;
use crate::formats::load::ContentSource;
use crate::game::{Opening, StartOptions, ViewRequest, run_in_window};
use crate::platform::output::check_writable;
use crate::world::story::Origin;

#[derive(Args)]
pub struct PlayCommand {
    /// A game, level, model, island or save, or the name of a built-in
    file: PathBuf,
    /// Record your input as a Replay file
    #[arg(long, value_name = "OUT.ron", value_parser = path_ending_in(&["ron"]))]
    record: Option<PathBuf>,
    /// Replace the recording if it exists
    #[arg(long, requires = "record")]
    force: bool,
    /// Skip a game's title screen if it has a save, and carry on from that
    #[arg(long = "continue", conflicts_with = "record")]
    continues: bool,
    #[command(flatten)]
    view: ViewArgs,
}

impl PlayCommand {
    pub fn run(self, content: ContentSource) -> anyhow::Result<()> {
        let content = content.for_file(&self.file);
        if let Some(path) = &self.record {
            // The game writes the file. It is checked now, so that nothing is played in vain.
            let inputs = load_with_links(&Origin::Disk(self.file.clone()), &content).tried;
            check_writable(path, &inputs, replace(self.force))?;
        }
        run_in_window(
            Opening {
                file: Some(self.file),
                start: self.view.start(),
                record: self.record,
                continues: self.continues,
            },
            content,
        )
    }
}

#[derive(Args)]
pub struct IslandCommand {
    /// Which island to grow [default: the recipe's own]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl IslandCommand {
    pub fn run(self, content: ContentSource) -> anyhow::Result<()> {
        let start = StartOptions {
            view: ViewRequest { seed: self.seed, ..ViewRequest::default() },
            ..StartOptions::default()
        };
        run_in_window(Opening { file: Some("island".into()), start, ..Opening::default() }, content)
    }
}
