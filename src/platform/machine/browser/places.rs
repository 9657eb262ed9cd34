//! The folders of the page's disk. The page keeps each game's `/storage` apart from the others'.

use std::path::PathBuf;

pub const WORKING_FOLDER: &str = "/project";

pub fn data_folder() -> Option<PathBuf> {
    Some("/storage".into())
}

pub fn settings_folder() -> Option<PathBuf> {
    data_folder()
}

pub fn built_in_folder() -> Option<PathBuf> {
    Some("/built-in".into())
}
