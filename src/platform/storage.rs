//! Where the player's saved game, journal and settings are kept between runs, and the cache.

use std::io;
use std::path::{Path, PathBuf};

use super::files::{FileSource, Folder, ReadError};
use super::machine::{disk, places};
use super::output::{Outputs, Replace, unused_path};

#[derive(Clone, PartialEq)]
pub enum Slot {
    /// That of the game in this file, or else of the built-in game.
    Save(Option<PathBuf>),
    Journal,
    Settings,
}

impl Slot {
    /// The slot's name in messages, and the stem of its file's name.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Save(_) => "save",
            Self::Journal => "journal",
            Self::Settings => "settings",
        }
    }
}

/// One of a slot's files. There is usually only the first: `save.ron`, then `save-2.ron` and so on.
pub struct StoredFile {
    slot: Slot,
    number: u32,
    path: PathBuf,
}

impl StoredFile {
    /// The first file of `slot`, or `None` where there is no home folder.
    pub fn open(slot: Slot) -> Option<Self> {
        let folder = match &slot {
            Slot::Save(Some(game)) => places::data_folder()?.join("games").join(folder_name(game)),
            Slot::Save(None) | Slot::Journal => places::data_folder()?,
            Slot::Settings => places::settings_folder()?,
        };
        Some(Self { number: 1, path: folder.join(slot.name()).with_extension("ron"), slot })
    }

    /// The file to use when this one must be left alone.
    pub fn next(&self) -> Self {
        let (slot, number) = (self.slot.clone(), self.number + 1);
        Self { number, path: self.path.with_file_name(format!("{}-{number}.ron", slot.name())), slot }
    }

    /// What messages call the file.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// `None` if nothing is stored yet.
    pub fn read(&self) -> Option<Result<Vec<u8>, ReadError>> {
        disk::is_taken(&self.path).then_some(())?;
        match Folder::current().read(&self.path) {
            // A link to a file that does not exist yet.
            Err(ReadError::Missing) => None,
            read => Some(read.map(Vec::from)),
        }
    }

    pub fn write(&self, bytes: &[u8]) -> anyhow::Result<()> {
        write_with_folders(&self.path, bytes)
    }

    /// Renames the file, so that the next write does not destroy it, and gives its new path.
    pub fn set_aside(&self) -> io::Result<PathBuf> {
        let aside = self.path_aside();
        disk::rename(&self.path, &aside).map(|()| aside)
    }

    /// Like [`set_aside`](Self::set_aside), but the file stays, with its permissions and any link.
    pub fn copy_aside(&self) -> io::Result<()> {
        match disk::copy(&self.path, self.path_aside().as_path()) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
            _ => Ok(()),
        }
    }

    fn path_aside(&self) -> PathBuf {
        unused_path(&format!("{}-unreadable", self.path.with_extension("").display()), "ron")
    }
}

/// The folder in the cache for copies of the built-in files, or `None` where there is no home folder.
pub fn built_in_copies() -> Option<PathBuf> {
    places::built_in_folder()
}

/// Makes `path` a read-only file that holds `bytes`, unless it holds them already.
pub fn keep_read_only_copy(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    if disk::read(path, u64::MAX).is_ok_and(|old| old == bytes) {
        return Ok(());
    }
    // An output refuses to replace a read-only file.
    _ = disk::remove_file(path);
    write_with_folders(path, bytes)?;
    Ok(disk::make_read_only(path)?)
}

fn write_with_folders(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    let mut outputs = Outputs::new(&[]);
    outputs.make_folders_for(path)?;
    outputs.add(path, bytes, Replace::Allowed)?;
    outputs.commit()
}

/// Two games may share a title and a file name, so the name ends in a checksum of the whole path.
fn folder_name(game: &Path) -> String {
    const MOST_LETTERS: usize = 32;
    let stem = game.file_stem().unwrap_or_default().to_string_lossy();
    let stem: String = stem.chars().filter(|letter| letter.is_alphanumeric()).take(MOST_LETTERS).collect();
    format!("{stem}-{:08x}", crc32fast::hash(game.as_os_str().as_encoded_bytes()))
}
