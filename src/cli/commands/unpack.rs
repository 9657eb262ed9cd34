//! `unpack`: writes the shipped content to a folder, to be changed and played with `--content`.

use std::path::PathBuf;

use anyhow::Context;
use clap::Args;

use crate::cli::output_flags::replace;
use crate::platform::files::Embedded;
use crate::platform::output::Outputs;
use crate::platform::terminal::print_message;

#[derive(Args)]
pub struct UnpackCommand {
    /// Where to put levels/ and assets/
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Replace files that exist
    #[arg(long)]
    force: bool,
}

impl UnpackCommand {
    pub fn run(self) -> anyhow::Result<()> {
        let mut outputs = Outputs::new(&[]);
        for (path, bytes) in Embedded::files() {
            let path = self.folder.join(path);
            let added =
                outputs.make_folders_for(&path).and_then(|()| outputs.add(&path, bytes, replace(self.force)));
            added.context("nothing was written")?;
        }
        outputs.commit()?;
        print_message(format_args!(
            "Wrote {} files. Play them with: dark-streets --content {:?}",
            Embedded::files().count(),
            self.folder
        ));
        Ok(())
    }
}
