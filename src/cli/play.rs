//! `play` and `island`: open the window on a file.

use std::path::PathBuf;

use clap::Args;

use super::view::View;
use crate::formats::Content;
use crate::game::ViewRequest;
use crate::game::window::{self, Opening};

#[derive(Args)]
pub(super) struct Play {
    /// A level, model or island, or the name of a built-in
    file: PathBuf,
    #[command(flatten)]
    view: View,
}

impl Play {
    pub fn run(self, content: Content) -> anyhow::Result<()> {
        window::run(Opening::File(self.file, self.view.request()), content)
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
        window::run(
            Opening::File("island".into(), ViewRequest { seed: self.seed, ..ViewRequest::default() }),
            content,
        )
    }
}
