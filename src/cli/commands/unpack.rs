//! `unpack`: writes the shipped content to a folder, to be changed and played with `--content`.

use std::path::PathBuf;

use anyhow::bail;
use clap::Args;

use crate::cli::output_flags::replace;
use crate::platform::files::Embedded;
use crate::platform::output::{is_taken, make_folder_for, write_file};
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
        let files: Vec<_> = Embedded::files().map(|(path, bytes)| (self.folder.join(path), bytes)).collect();
        // Looking first leaves no folder half unpacked.
        if let Some((path, _)) = files.iter().find(|(path, _)| !self.force && is_taken(path)) {
            bail!("`{}` already exists, so nothing was written (`--force` replaces it)", path.display());
        }
        for (path, bytes) in &files {
            make_folder_for(path)?;
            write_file(path, *bytes, &[], replace(self.force))?;
        }
        print_message(format_args!(
            "Wrote {} files. Play them with: dark-streets --content {:?}",
            files.len(),
            self.folder
        ));
        Ok(())
    }
}
