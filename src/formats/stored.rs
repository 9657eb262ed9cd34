//! The files that the game keeps for the player. One that cannot be read is never written over.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Context;
use serde::de::DeserializeOwned;

use super::documents::save;
use super::load::{ContentSource, Loader};
use super::ron::{Diagnostic, Source};
use crate::platform::output::{Replace, unused_path, write_file};
use crate::platform::storage::Slot;
use crate::world::story::{Origin, Save};

pub struct Store {
    path: PathBuf,
    /// False while a file that could be neither read nor moved is in the way.
    is_writable: bool,
}

/// Why a stored file could not be read, and where it is now.
pub struct Unreadable {
    pub diagnostics: Vec<Diagnostic>,
    pub set_aside: std::io::Result<PathBuf>,
}

impl Store {
    /// `None` where there is no home folder.
    pub fn open(slot: Slot) -> Option<Self> {
        Some(Self { path: slot.path()?, is_writable: true })
    }

    /// `None` if there is no file yet.
    pub fn read_save(&mut self, content: &ContentSource) -> Result<Option<Save>, Unreadable> {
        self.read_with(content, save::read)
    }

    pub fn read<T: DeserializeOwned>(&mut self) -> Result<Option<T>, Unreadable> {
        self.read_with(&ContentSource::default(), read)
    }

    pub fn write(&self, text: &str) -> anyhow::Result<()> {
        anyhow::ensure!(
            self.is_writable,
            "`{}` could not be read, so it is left as it is",
            self.path.display()
        );
        let folder = self.path.parent().unwrap_or(Path::new(""));
        fs::create_dir_all(folder).with_context(|| format!("cannot make `{}`", folder.display()))?;
        write_file(&self.path, text.as_bytes(), &[], Replace::Allowed)
    }

    fn read_with<T>(
        &mut self,
        content: &ContentSource,
        read: impl FnOnce(&mut Loader, &Source) -> Option<T>,
    ) -> Result<Option<T>, Unreadable> {
        if self.path.symlink_metadata().is_err() {
            return Ok(None);
        }
        let mut loader = Loader::new(content);
        let source = loader.open(&Origin::Disk(self.path.clone()), None);
        let document = source.and_then(|source| read(&mut loader, &source));
        let loaded = loader.finish(document);
        loaded.document.map(Some).ok_or_else(|| {
            let aside = unused_path(&format!("{}-unreadable", self.path.with_extension("").display()), "ron");
            let set_aside = fs::rename(&self.path, &aside).map(|()| aside);
            self.is_writable = set_aside.is_ok();
            Unreadable { diagnostics: loaded.diagnostics, set_aside }
        })
    }
}

pub fn read<T: DeserializeOwned>(loader: &mut Loader, source: &Source) -> Option<T> {
    loader.document(source, |_| source.version())
}
