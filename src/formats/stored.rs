//! The files that the game keeps for the player. One that cannot be read is never written over.

use std::path::PathBuf;

use serde::de::DeserializeOwned;

use super::documents::save;
use super::load::{ContentSource, Loader, cannot_read};
use super::ron::{Diagnostic, Source};
use crate::platform::storage::{Slot, StoredFile};
use crate::world::story::{Origin, Save};

pub struct Store {
    file: StoredFile,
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
        Some(Self { file: StoredFile::open(slot)?, is_writable: true })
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
            self.file.path().display()
        );
        self.file.write(text.as_bytes())
    }

    fn read_with<T>(
        &mut self,
        content: &ContentSource,
        read: impl FnOnce(&mut Loader, &Source) -> Option<T>,
    ) -> Result<Option<T>, Unreadable> {
        let Some(bytes) = self.file.read() else { return Ok(None) };
        let (mut loader, path) = (Loader::new(content), self.file.path());
        let bytes =
            bytes.map_err(|error| loader.add(Diagnostic::about_file(cannot_read(path, &error), path)));
        let source =
            bytes.ok().map(|bytes| loader.sources.add(Origin::Disk(path.into()), path.into(), bytes));
        let document = source.and_then(|source| read(&mut loader, &source));
        let loaded = loader.finish(document);
        loaded.document.map(Some).ok_or_else(|| {
            let set_aside = self.file.set_aside();
            self.is_writable = set_aside.is_ok();
            Unreadable { diagnostics: loaded.diagnostics, set_aside }
        })
    }
}

pub fn read<T: DeserializeOwned>(loader: &mut Loader, source: &Source) -> Option<T> {
    loader.document(source, |_| source.version())
}
