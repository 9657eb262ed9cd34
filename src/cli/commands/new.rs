//! `new`: writes a commented file to start from.

use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};

use crate::cli::output_flags::{path_ending_in, replace};
use crate::cli::reporting::report;
use crate::formats::documents::load_shipped_file;
use crate::formats::load::ContentSource;
use crate::platform::output::write_file;
use crate::platform::terminal::print_message;

#[derive(Args)]
pub struct NewCommand {
    /// The file to write
    #[arg(value_name = "NAME.ron", value_parser = path_ending_in(&["ron"]))]
    file: PathBuf,
    /// What to start
    #[arg(long = "as", value_name = "KIND", value_enum, default_value_t = Starter::Level)]
    kind: Starter,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Starter {
    Level,
    Model,
    Island,
}

impl NewCommand {
    pub fn run(self, content: &ContentSource) -> anyhow::Result<()> {
        let starter = match self.kind {
            Starter::Level => "assets/starters/level.ron",
            Starter::Model => "assets/starters/model.ron",
            Starter::Island => "assets/starters/island.ron",
        };
        let (bytes, inputs) = report(load_shipped_file(Path::new(starter), content))?;
        write_file(&self.file, &*bytes, &inputs, replace(self.force))?;
        print_message(format_args!(
            "Wrote `{0}`. Open it with: dark-streets play {0:?}",
            self.file.to_string_lossy()
        ));
        Ok(())
    }
}
