//! Where the player's saved game and settings are kept between runs.

use std::path::{Path, PathBuf};
use std::{fs, io};

use directories::ProjectDirs;

use super::files::{FileSource, Folder, ReadError};
use super::output::{Outputs, Replace, unused_path};

#[derive(Clone, Copy)]
pub enum Slot {
    Save,
    Settings,
}

impl Slot {
    /// The slot's name in messages, and the stem of its file's name.
    pub fn name(self) -> &'static str {
        match self {
            Self::Save => "save",
            Self::Settings => "settings",
        }
    }
}

/// The bytes that are kept in a slot.
pub struct StoredFile {
    path: PathBuf,
}

impl StoredFile {
    /// `None` where there is no home folder.
    pub fn open(slot: Slot) -> Option<Self> {
        let folders = ProjectDirs::from("", "", "dark-streets")?;
        let folder = match slot {
            Slot::Save => folders.data_dir(),
            Slot::Settings => folders.config_dir(),
        };
        Some(Self { path: folder.join(slot.name()).with_extension("ron") })
    }

    /// What messages call the file.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// `None` if nothing is stored yet.
    pub fn read(&self) -> Option<Result<Vec<u8>, ReadError>> {
        self.path.symlink_metadata().ok()?;
        Some(Folder::current().read(&self.path).map(Vec::from))
    }

    pub fn write(&self, bytes: &[u8]) -> anyhow::Result<()> {
        let mut outputs = Outputs::new(&[]);
        outputs.make_folders_for(&self.path)?;
        outputs.add(&self.path, bytes, Replace::Allowed)?;
        outputs.commit()
    }

    /// Renames the file, so that the next write does not destroy it, and gives its new path.
    pub fn set_aside(&self) -> io::Result<PathBuf> {
        let aside = unused_path(&format!("{}-unreadable", self.path.with_extension("").display()), "ron");
        fs::rename(&self.path, &aside).map(|()| aside)
    }
}
