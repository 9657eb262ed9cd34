//! `unpack`: writes the shipped content to a folder, to be changed and played with `--content`.

use std::path::PathBuf;

use clap::Args;

use crate::cli::output_flags::replace;
use crate::platform::files::Embedded;
use crate::platform::output::unpack;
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
        unpack(&self.folder, replace(self.force))?;
        print_message(format_args!(
            "Wrote {} files. Play them with: dark-streets --content {:?}",
            Embedded::files().count(),
            self.folder
        ));
        Ok(())
    }
}
