//! `new`: writes a commented file to start from.

use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};

use crate::cli::output_flags::{path_ending_in, replace};
use crate::cli::reporting::report;
use crate::formats::documents::load_shipped_file;
use crate::formats::load::ContentSource;
use crate::formats::ron::Quoted;
use crate::platform::output::Outputs;
use crate::platform::terminal::print_message;

/// What the starter game calls its level.
const GAME_LEVEL: &str = "game-level.ron";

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
    Game,
    Model,
    Island,
}

impl NewCommand {
    pub fn run(self, content: &ContentSource) -> anyhow::Result<()> {
        let starter = match self.kind {
            Starter::Level => "assets/starters/level.ron",
            Starter::Game => "assets/starters/game.ron",
            Starter::Model => "assets/starters/model.ron",
            Starter::Island => "assets/starters/island.ron",
        };
        let (bytes, mut inputs) = report(load_shipped_file(Path::new(starter), content))?;
        let mut files = vec![(self.file.clone(), bytes)];
        if let Starter::Game = self.kind {
            let (level, tried) =
                report(load_shipped_file(&Path::new(starter).with_file_name(GAME_LEVEL), content))?;
            let name = format!("{}-level.ron", self.file.file_stem().unwrap_or_default().to_string_lossy());
            let game = String::from_utf8_lossy(&files[0].1)
                .replace(&Quoted(GAME_LEVEL).to_string(), &Quoted(&name).to_string());
            files = vec![(self.file.clone(), game.into()), (self.file.with_file_name(name), level)];
            inputs.extend(tried);
        }
        let mut outputs = Outputs::new(&inputs);
        files.iter().try_for_each(|(path, bytes)| outputs.add(path, &**bytes, replace(self.force)))?;
        outputs.commit()?;
        let names: Vec<_> = files.iter().map(|(path, _)| format!("`{}`", path.display())).collect();
        print_message(format_args!(
            "Wrote {}. Open it with: dark-streets play {:?}",
            names.join(" and "),
            self.file.to_string_lossy()
        ));
        Ok(())
    }
}
