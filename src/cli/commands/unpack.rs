//! `unpack`: writes the files of a zip to a folder, or the shipped content, to be played with `--content`.

use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use clap::Args;

use crate::cli::output_flags::replace;
use crate::cli::reporting::Misuse;
use crate::formats::bundle::Contents;
use crate::formats::load::{ContentSource, Files};
use crate::platform::files::{Embedded, has_zip_ending};
use crate::platform::output::{Outputs, unpack};
use crate::platform::terminal::{print_message, print_result};
use crate::world::story::Origin;

const NOT_A_ZIP: Misuse = Misuse("with two paths, the first must be a .zip");

#[derive(Args)]
pub struct UnpackCommand {
    /// A zip to open, or else where to put the shipped levels/ and assets/
    #[arg(value_name = "FILE.zip|DIR")]
    first: PathBuf,
    /// Where to put the zip's files [default: a folder of its name, in the working directory]
    #[arg(value_name = "DIR")]
    folder: Option<PathBuf>,
    /// Replace files that exist
    #[arg(long)]
    force: bool,
}

impl UnpackCommand {
    pub fn run(self) -> anyhow::Result<()> {
        // `mod.zip/` can only mean a folder.
        if has_zip_ending(&self.first) && !self.first.to_string_lossy().ends_with(std::path::is_separator) {
            let own_name = Path::new(self.first.file_stem().unwrap_or_default());
            return self.unpack_zip(self.folder.as_deref().unwrap_or(own_name));
        }
        if self.folder.is_some() {
            bail!(NOT_A_ZIP);
        }
        unpack(&self.first, replace(self.force))?;
        print_message(format_args!(
            "Wrote {} files. Play them with: dark-streets --content {:?}",
            Embedded::files().count(),
            self.first
        ));
        Ok(())
    }

    fn unpack_zip(&self, folder: &Path) -> anyhow::Result<()> {
        let (zip, content) = (&self.first, ContentSource::default());
        let mut inputs = Files::new(&content);
        // If there is no zip, reading the path gives the reason.
        let unread = inputs.read(&Origin::Disk(zip.clone())).1.err();
        let archive =
            content.archive(zip).or(unread.map(Err)).context("the zip has just changed: try again")?;
        let contents = archive.and_then(|archive| Contents::of(&archive, zip));
        let Contents { files, entry, content } =
            contents.with_context(|| format!("cannot read `{}`", zip.display()))?;

        let mut outputs = Outputs::new(&inputs.tried);
        for (path, bytes) in &files {
            let path = folder.join(path);
            let added = outputs
                .make_folders_for(&path)
                .and_then(|()| outputs.add(&path, &**bytes, replace(self.force)));
            added.context("nothing was written")?;
        }
        outputs.commit()?;

        let wrote = format!("Wrote {} {}", files.len(), if files.len() == 1 { "file" } else { "files" });
        let entry = match entry {
            Ok(entry) => folder.join(entry),
            Err(cause) => {
                print_message(format_args!("{wrote}, but {cause}"));
                return Ok(());
            }
        };
        let content =
            content.map(|changes| format!("--content {:?} ", folder.join(changes))).unwrap_or_default();
        print_message(format_args!("{wrote}. Play with: dark-streets {content}play {entry:?}"));
        print_result(&entry.to_string_lossy())
    }
}
