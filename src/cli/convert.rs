//! `convert`: grows an island, and writes it as a `Model`.

use std::path::PathBuf;

use clap::Args;

use super::messages::load_with;
use super::view::{path_ending_in, replace};
use crate::formats::{Content, Document, IslandAsRon, write_file};
use crate::world::island::grow;

#[derive(Args)]
pub(super) struct Convert {
    /// An island recipe, or the name of a built-in one
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// The model to write
    #[arg(value_name = "OUT", value_parser = path_ending_in(&["ron"]))]
    output: PathBuf,
    /// Which island to grow [default: the recipe's own]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Replace OUT if it exists
    #[arg(long)]
    force: bool,
}

impl Convert {
    pub fn run(self, content: &Content) -> anyhow::Result<()> {
        let (recipe, inputs) = load_with(&self.input, content, |loaded| match loaded.document.take()? {
            Document::Island(recipe) => Some(recipe),
            other => loaded.refuse(&self.input, &other, "an Island"),
        })?;
        let model = grow(&recipe, self.seed.unwrap_or(recipe.seed)).model;
        write_file(&self.output, IslandAsRon(&model).to_string().as_bytes(), &inputs, replace(self.force))
    }
}
