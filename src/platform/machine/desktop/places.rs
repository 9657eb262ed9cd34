//! The program's own folders. Each is `None` where there is no home folder.

use std::path::PathBuf;

use directories::ProjectDirs;

pub fn data_folder() -> Option<PathBuf> {
    Some(folders()?.data_dir().into())
}

pub fn settings_folder() -> Option<PathBuf> {
    Some(folders()?.config_dir().into())
}

/// For copies of the built-in files.
pub fn built_in_folder() -> Option<PathBuf> {
    Some(folders()?.cache_dir().join("built-in").join(env!("CARGO_PKG_VERSION")))
}

fn folders() -> Option<ProjectDirs> {
    ProjectDirs::from("", "", "dark-streets")
}
