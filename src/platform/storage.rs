//! Where the player's saved game and settings are kept.

use std::path::PathBuf;

use directories::ProjectDirs;

#[derive(Clone, Copy)]
pub enum Slot {
    Save,
    Settings,
}

impl Slot {
    /// What the player knows it as, and its file's name.
    pub fn name(self) -> &'static str {
        match self {
            Self::Save => "save",
            Self::Settings => "settings",
        }
    }

    /// `None` where there is no home folder.
    pub fn path(self) -> Option<PathBuf> {
        let folders = ProjectDirs::from("", "", "dark-streets")?;
        let folder = match self {
            Self::Save => folders.data_dir(),
            Self::Settings => folders.config_dir(),
        };
        Some(folder.join(self.name()).with_extension("ron"))
    }
}
