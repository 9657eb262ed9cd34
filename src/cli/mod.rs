//! The command line: a file for each command.

mod bench;
mod check;
mod convert;
mod messages;
mod play;
mod render;
mod replay;
mod turntable;
mod view;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::formats::Content;
use crate::game::window::{self, Opening};

const EXAMPLES: &str = "\
Examples:
  dark-streets                                 the title screen
  dark-streets play town.ron                   walk a level, and see each save at once
  dark-streets island --seed 7                 grow an island
  dark-streets render streets -o street.png --scale 4

Wherever FILE is taken, the name of a built-in works too: streets, island, tv.";

/// A night city and a voxel island on a 128x128 screen. With no command, it opens the title screen.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
struct Arguments {
    /// Lay this folder's levels/ and assets/ over the shipped ones, file by file, and watch them
    #[arg(long, global = true, value_name = "DIR", value_parser = existing_folder)]
    content: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play a level, or show a model or island, and reload it on every save
    Play(play::Play),
    /// Grow an island and explore it
    Island(play::Island),
    /// Draw one frame to a PNG
    Render(render::Render),
    /// Run the game on a recorded input, and print where it ends as JSON
    Replay(replay::Replay),
    /// Report every problem in each file, and in the levels that it leads to
    Check(check::Check),
    /// Convert between RON and other programs' files, or picture a model from all round
    #[command(after_help = convert::EXAMPLES)]
    Convert(convert::Convert),
    /// Time the drawing of a scene, and print the result as JSON
    Bench(bench::Bench),
}

pub fn run() -> ExitCode {
    let Arguments { content, command } = Arguments::parse();
    let content = Content { overlay: content };
    let outcome = match command {
        None => window::run(Opening::Title, content),
        Some(Command::Play(play)) => play.run(content),
        Some(Command::Island(island)) => island.run(content),
        Some(Command::Render(render)) => render.run(&content),
        Some(Command::Replay(replay)) => replay.run(&content),
        Some(Command::Check(check)) => check.run(&content),
        Some(Command::Convert(convert)) => convert.run(&content),
        Some(Command::Bench(bench)) => bench.run(&content),
    };
    outcome.map_or_else(|error| messages::fail(&error), |()| ExitCode::SUCCESS)
}

fn existing_folder(path: &str) -> Result<PathBuf, &'static str> {
    Some(PathBuf::from(path)).filter(|path| path.is_dir()).ok_or("there is no such folder")
}
