//! `solve`: plays a game to its end, and writes the input as a replay.

use std::path::PathBuf;

use anyhow::{Context, anyhow, ensure};
use clap::Args;
use glam::Vec3;

use crate::cli::output_flags::{path_ending_in, replace};
use crate::cli::reporting::{Reported, report};
use crate::cli::view_flags::ViewArgs;
use crate::formats::check::load_game;
use crate::formats::documents::{MOST_REPLAY_TICKS, ReplayAsRon};
use crate::formats::load::{ContentSource, LoadResult};
use crate::game::{Headless, SceneFile};
use crate::platform::files::TriedPath;
use crate::platform::output::{check_writable, write_file};
use crate::platform::terminal::progress_bar;
use crate::world::proof::{SolveOptions, Unsolved};
use crate::world::story::Origin;

#[derive(Args)]
pub struct SolveCommand {
    /// A game, a level or a save, or the name of a built-in
    file: PathBuf,
    /// The Replay file to write
    #[arg(short, long, value_name = "OUT.ron", value_parser = path_ending_in(&["ron"]))]
    output: PathBuf,
    /// Replace the output if it exists
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    view: ViewArgs,
}

impl SolveCommand {
    pub fn run(self, content: &ContentSource) -> anyhow::Result<()> {
        let content = &content.for_file(&self.file);
        let (opened, mut inputs) = self.open(content)?;
        let (linked, linked_inputs) = report(load_game(&opened.file, content))?;
        inputs.extend(linked_inputs);
        check_writable(&self.output, &inputs, replace(self.force))?;
        let cannot_solve = || format!("cannot solve `{}`", self.file.display());
        ensure!(
            linked.has_ending && !linked.levels.is_empty(),
            "{}: it has no `Finish` to play to",
            cannot_solve()
        );

        let new_game = || Ok::<_, Reported>(Headless::new(self.open(content)?.0, self.view.start(), content));
        let checkpoint = opened.save.as_ref().map(|save| &save.checkpoint);
        let options = SolveOptions { checkpoint, max_ticks: MOST_REPLAY_TICKS };
        let bar = progress_bar(0);
        let show_progress = |made: usize, moves: usize| {
            bar.set_length(moves as u64 + 1);
            bar.set_position(made as u64);
        };
        let solved = linked.levels().solve(options, new_game, show_progress)?;
        let replay =
            solved.map_err(|unsolved| explain(&unsolved, &linked.files)).with_context(cannot_solve)?;

        // The solver steered by what it saw. This shows that the input alone is enough.
        let mut game = new_game()?;
        replay.inputs().for_each(|input| game.tick(input));
        ensure!(
            game.progress().finished,
            "{}: the route did not finish the game when it was replayed",
            cannot_solve()
        );
        write_file(&self.output, ReplayAsRon(&replay).to_string().as_bytes(), &inputs, replace(self.force))
    }

    /// Prints only errors, since `load_game` reads the level again and prints its warnings.
    fn open(&self, content: &ContentSource) -> Result<(SceneFile, Vec<TriedPath>), Reported> {
        match SceneFile::load(&Origin::Disk(self.file.clone()), content) {
            LoadResult { document: Some(opened), tried, .. } => Ok((opened, tried)),
            failed => report(failed),
        }
    }
}

fn explain(unsolved: &Unsolved, files: &[Origin]) -> anyhow::Error {
    match unsolved {
        Unsolved::Impossible => anyhow!("the game cannot be finished from there; `check` may say why"),
        Unsolved::NoRoute(None) => {
            anyhow!("no way was found to finish the game, in any order that was tried")
        }
        Unsolved::NoRoute(Some(doubt)) => {
            anyhow!(
                "no way was found to finish the game: in `{}`, {doubt}",
                files[doubt.level.0].path().display()
            )
        }
        Unsolved::Stuck { file, feet: Vec3 { x, y, z }, setback } => anyhow!(
            "no way was found to finish the game: the last route stuck in `{}` at ({x:.2}, {y:.2}, {z:.2}), where {setback}",
            file.path().display()
        ),
    }
}
