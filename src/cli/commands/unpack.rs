//! `unpack`: writes the shipped content to a folder, to be changed and played with `--content`.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, bail};
use clap::Args;

use crate::cli::view::replace;
use crate::formats::load::shipped_files;
use crate::platform::output::write_file;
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
        let files: Vec<_> =
            shipped_files().into_iter().map(|(path, bytes)| (self.folder.join(path), bytes)).collect();
        // Looking first leaves no folder half unpacked.
        if let Some((path, _)) = files.iter().find(|(path, _)| !self.force && path.symlink_metadata().is_ok())
        {
            bail!("`{}` already exists, so nothing was written (`--force` replaces it)", path.display());
        }
        for (path, bytes) in &files {
            let folder = path.parent().unwrap_or(&self.folder);
            fs::create_dir_all(folder).with_context(|| format!("cannot make `{}`", folder.display()))?;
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
