//! Parses the command line, and runs the command that it names.

use std::path::Path;

use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;

use super::commands::{
    BenchCommand, CONVERT_EXAMPLES, CheckCommand, ConvertCommand, EXPORT_EXAMPLES, ExportCommand,
    FieldsCommand, IslandCommand, ListCommand, LspCommand, NewCommand, PlayCommand, RenderCommand,
    ReplayCommand, SolveCommand, UnpackCommand, open_title,
};
use super::reporting::fail;
use crate::formats::load::ContentSource;
use crate::platform::files::Folder;
use crate::platform::terminal::print_result;

const EXAMPLES: &str = "\
Examples:
  dark-streets                                 the title screen
  dark-streets new town.ron                    start a level
  dark-streets play town.ron                   play a level, and reload it on every save
  dark-streets island --seed 7                 grow an island
  dark-streets render streets -o street.png --scale 4
  dark-streets export town.ron town.html       a page that plays it in a browser

Wherever FILE is taken, a zip works too, and so does the name of a built-in: streets, island, tv.";

/// A night city and a voxel island on a 128x128 screen. With no command, it opens the title screen.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
pub struct Arguments {
    /// Lay this folder's levels/ and assets/ over the shipped ones, file by file, and watch them
    #[arg(long, global = true, value_name = "DIR", value_parser = existing_folder)]
    content: Option<Folder>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play a level, or show a model or island, and reload it on every save
    #[command(
        after_help = "Examples:\n  dark-streets play town.ron\n  dark-streets play harbour --flags harbour_power\n  dark-streets play town.ron --record walk.ron"
    )]
    Play(PlayCommand),
    /// Grow an island and explore it
    #[command(after_help = "Examples:\n  dark-streets island --seed 7")]
    Island(IslandCommand),
    /// Draw one frame to a PNG
    #[command(
        after_help = "Examples:\n  dark-streets render streets -o street.png --scale 4\n  dark-streets render town.ron -o plan.png --map"
    )]
    Render(RenderCommand),
    /// Run the game on a recorded input, and print where it ends as JSON
    #[command(after_help = "Examples:\n  dark-streets replay town.ron walk.ron -o walk.gif --scale 3")]
    Replay(ReplayCommand),
    /// Report every problem in each file and the levels that it leads to, and search for a way to finish the game
    #[command(after_help = "Examples:\n  dark-streets check town.ron cellar.ron")]
    Check(CheckCommand),
    /// Prove that a game can be finished: play it to the end, and write the input as a replay
    #[command(
        after_help = "Examples:\n  dark-streets solve town.ron -o route.ron\n  dark-streets replay town.ron route.ron -o route.gif"
    )]
    Solve(SolveCommand),
    /// Write a commented level, game, model or island to start from
    #[command(
        after_help = "Examples:\n  dark-streets new town.ron\n  dark-streets new lantern.ron --as model"
    )]
    New(NewCommand),
    /// List the built-in textures, things, models and sounds
    #[command(after_help = "Examples:\n  dark-streets list -o sheet.png")]
    List(ListCommand),
    /// Print what each field of a file means, takes and defaults to
    #[command(after_help = "Examples:\n  dark-streets fields light\n  dark-streets fields action")]
    Fields(FieldsCommand),
    /// Share a game, with all that it uses: as a page for a browser, a zip, or a folder with the program in it
    #[command(after_help = EXPORT_EXAMPLES)]
    Export(ExportCommand),
    /// Write the files of a zip to a folder, or the shipped levels and assets, for modding
    #[command(
        after_help = "Examples:\n  dark-streets unpack town.zip town\n  dark-streets unpack mod\n  dark-streets --content mod"
    )]
    Unpack(UnpackCommand),
    /// Convert between RON and other programs' files, or picture a model from all round
    #[command(after_help = CONVERT_EXAMPLES)]
    Convert(ConvertCommand),
    /// Time the drawing of a scene, and print the result as JSON
    #[command(after_help = "Examples:\n  dark-streets bench streets\n  dark-streets bench town.ron --lsp")]
    Bench(BenchCommand),
    /// Run the language server, for a text editor to talk to on standard input and output
    #[command(after_help = "Examples:\n  dark-streets lsp\n  dark-streets --content mod lsp")]
    Lsp(LspCommand),
    /// Print completions for a shell
    #[command(
        after_help = "Examples:\n  dark-streets completions bash > ~/.local/share/bash-completion/completions/dark-streets"
    )]
    Completions { shell: Shell },
}

impl Arguments {
    /// Gives the exit status.
    pub fn run(self) -> u8 {
        let Self { content, command } = self;
        let content = ContentSource::new(content);
        let outcome = match command {
            None => open_title(content),
            Some(Command::Play(play)) => play.run(content),
            Some(Command::Island(island)) => island.run(content),
            Some(Command::Render(render)) => render.run(&content),
            Some(Command::Replay(replay)) => replay.run(&content),
            Some(Command::Check(check)) => check.run(&content),
            Some(Command::Solve(solve)) => solve.run(&content),
            Some(Command::Convert(convert)) => convert.run(&content),
            Some(Command::Bench(bench)) => bench.run(&content),
            Some(Command::New(new)) => new.run(&content),
            Some(Command::List(list)) => list.run(&content),
            Some(Command::Fields(fields)) => fields.run(),
            Some(Command::Export(export)) => export.run(&content),
            Some(Command::Unpack(unpack)) => unpack.run(),
            Some(Command::Lsp(lsp)) => lsp.run(content),
            Some(Command::Completions { shell }) => print_completions(shell),
        };
        outcome.map_or_else(|error| fail(&error), |()| 0)
    }
}

fn print_completions(shell: Shell) -> anyhow::Result<()> {
    // `generate` panics if its pipe is closed, so the script goes to memory first.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), env!("CARGO_BIN_NAME"), &mut script);
    print_result(&String::from_utf8(script)?)
}

fn existing_folder(path: &str) -> Result<Folder, &'static str> {
    Folder::open(Path::new(path)).ok_or("there is no such folder")
}
