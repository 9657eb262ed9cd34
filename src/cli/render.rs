//! `render`: one frame of the game, as a PNG.

use std::path::PathBuf;

use clap::Args;

use super::messages::open;
use super::view::{Scale, View, path_ending_in};
use crate::formats::{Content, Replace, pictures_out, write_file};
use crate::game::Headless;

#[derive(Args)]
pub(super) struct Render {
    /// A level, model or island, or the name of a built-in
    file: PathBuf,
    /// The picture to write
    #[arg(short, long, value_name = "OUT.png", value_parser = path_ending_in(&["png"]))]
    output: PathBuf,
    #[command(flatten)]
    scale: Scale,
    #[command(flatten)]
    view: View,
}

impl Render {
    pub fn run(self, content: &Content) -> anyhow::Result<()> {
        let (opened, inputs) = open(&self.file, content)?;
        let mut game = Headless::new(opened, self.view.start(), content);
        write_file(
            &self.output,
            &pictures_out::png(game.frame(), self.scale.scale)?,
            &inputs,
            Replace::Allowed,
        )
    }
}
