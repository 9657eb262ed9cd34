//! `render`: one frame of the game, or a level from above, as a PNG.

use std::path::PathBuf;

use anyhow::Context;
use clap::Args;

use crate::cli::output_flags::{Scale, path_ending_in};
use crate::cli::reporting::open;
use crate::cli::view_flags::ViewArgs;
use crate::formats::export::{Black, large_png, png};
use crate::formats::load::ContentSource;
use crate::game::Headless;
use crate::platform::output::{Replace, write_file};

#[derive(Args)]
pub struct RenderCommand {
    /// A game, level, model, island or save, or the name of a built-in
    file: PathBuf,
    /// The picture to write
    #[arg(short, long, value_name = "OUT.png", value_parser = path_ending_in(&["png"]))]
    output: PathBuf,
    /// Draw the whole level from above, at up to 16 pixels a cell
    #[arg(long)]
    map: bool,
    #[command(flatten)]
    scale: Scale,
    #[command(flatten)]
    view: ViewArgs,
}

impl RenderCommand {
    pub fn run(self, content: &ContentSource) -> anyhow::Result<()> {
        let content = &content.for_file(&self.file);
        let (opened, inputs) = open(&self.file, content)?;
        let mut game = Headless::new(opened, self.view.start(), content);
        let bytes = if self.map {
            let plan = game
                .plan()
                .with_context(|| format!("`{}` is not a level, so it has no map", self.file.display()))?;
            large_png(&plan, self.scale.scale, Black::Opaque)
        } else {
            png(game.frame(), self.scale.scale)
        };
        write_file(&self.output, &*bytes?, &inputs, Replace::Allowed)
    }
}
