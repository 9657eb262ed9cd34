//! The player's save, journal and settings. Whatever cannot be read from them is kept, and never written over.

use std::path::{Path, PathBuf};

use anyhow::Context;
use serde::de::DeserializeOwned;

use super::documents::save;
use super::load::{ContentSource, Loader, cannot_read};
use super::ron::{Diagnostic, Source};
use crate::platform::files::ReadError;
use crate::platform::storage::{Slot, StoredFile};
use crate::world::save::Save;
use crate::world::story::{Flags, Origin};

pub struct Store {
    file: StoredFile,
    /// Whether the file has entries that were not read, which the next write would lose.
    needs_copy: bool,
}

pub struct StoreContents<T> {
    /// `None` if nothing usable is stored.
    pub document: Option<T>,
    pub diagnostics: Vec<Diagnostic>,
    pub remedies: Vec<Remedy>,
}

/// What was done about a file that could not be read whole.
pub enum Remedy {
    /// The entries with these keys are faulty, and the others were read.
    Skipped { keys: Vec<String>, file: PathBuf },
    /// The file is damaged, and has been renamed.
    SetAside { cause: String, renamed: PathBuf },
    /// The file may be good, with other content or a newer program. The next one is used instead.
    LeftAlone { cause: String, instead: PathBuf },
}

/// A document, and the keys of the entries that were left out of it.
type Salvaged<T> = Option<(T, Vec<String>)>;

impl Store {
    /// `None` where there is no home folder.
    pub fn open(slot: Slot) -> Option<Self> {
        Some(Self { file: StoredFile::open(slot)?, needs_copy: false })
    }

    pub fn read_save(&mut self, content: &ContentSource) -> StoreContents<Save> {
        self.read_with(content, |loader, source| {
            save::read(loader, source).filter(|_| !loader.has_failed()).map(|save| (save, Vec::new()))
        })
    }

    pub fn read_journal(&mut self) -> StoreContents<Flags> {
        self.read_with(&ContentSource::default(), |loader, source| {
            save::read_journal(loader, source)
                .filter(|_| !loader.has_failed())
                .map(|flags| (flags, Vec::new()))
        })
    }

    pub fn read_settings<T: DeserializeOwned>(&mut self) -> StoreContents<T> {
        self.read_with(&ContentSource::default(), read)
    }

    pub fn write(&mut self, text: &str) -> anyhow::Result<()> {
        if self.needs_copy {
            self.file
                .copy_aside()
                .with_context(|| format!("cannot copy `{}`", self.file.path().display()))?;
            self.needs_copy = false;
        }
        self.file.write(text.as_bytes())
    }

    /// Reads the slot's first usable file. Later writes go to that one, or else to the first that is free.
    fn read_with<T>(
        &mut self,
        content: &ContentSource,
        read: impl Fn(&mut Loader, &Source) -> Salvaged<T>,
    ) -> StoreContents<T> {
        let mut contents = StoreContents { document: None, diagnostics: Vec::new(), remedies: Vec::new() };
        while let Some(bytes) = self.next_bytes() {
            let mut loader = Loader::new(content);
            let salvaged = parse(&mut loader, self.file.path(), bytes, &read);
            let diagnostics = loader.finish(Some(())).diagnostics;
            match salvaged {
                Some((document, keys)) => {
                    self.needs_copy = !keys.is_empty();
                    let file = self.file.path().into();
                    contents.remedies.extend(self.needs_copy.then_some(Remedy::Skipped { keys, file }));
                    contents.document = Some(document);
                }
                None => contents.remedies.push(self.pass_over(&diagnostics)),
            }
            contents.diagnostics.extend(diagnostics);
            if contents.document.is_some() {
                break;
            }
        }
        contents
    }

    /// The bytes of the current file, or of the one after it if the player has removed this one.
    fn next_bytes(&mut self) -> Option<Result<Vec<u8>, ReadError>> {
        self.file.read().or_else(|| {
            let next = self.file.next();
            next.read().inspect(|_| self.file = next)
        })
    }

    /// Makes sure that no write will land on the current file, which has these errors.
    fn pass_over(&mut self, diagnostics: &[Diagnostic]) -> Remedy {
        let first_error = diagnostics.iter().find(|diagnostic| diagnostic.is_error());
        let cause = first_error.map_or("", Diagnostic::cause).to_owned();
        if diagnostics.iter().any(Diagnostic::is_damage)
            && let Ok(renamed) = self.file.set_aside()
        {
            return Remedy::SetAside { cause, renamed };
        }
        self.file = self.file.next();
        Remedy::LeftAlone { cause, instead: self.file.path().into() }
    }
}

fn parse<T>(
    loader: &mut Loader,
    path: &Path,
    bytes: Result<Vec<u8>, ReadError>,
    read: impl Fn(&mut Loader, &Source) -> Salvaged<T>,
) -> Salvaged<T> {
    let bytes =
        bytes.map_err(|error| loader.add(Diagnostic::about_file(cannot_read(path, &error), path))).ok()?;
    let source = loader.sources.add(Origin::Disk(path.into()), path.into(), bytes);
    read(loader, &source)
}

/// Reads the settings, whose type belongs to the game.
pub fn read<T: DeserializeOwned>(loader: &mut Loader, source: &Source) -> Salvaged<T> {
    loader.salvaged_document(source)
}
