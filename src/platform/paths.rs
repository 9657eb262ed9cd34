//! Takes `.` and `..` out of a path, without looking at any disk.

use std::path::{Component, Path, PathBuf};

/// A `..` stays only at the start of a relative path, where there is no folder for it to cancel.
pub fn without_dots(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path.components() {
        match part {
            Component::ParentDir if plain.file_name().is_some() || plain.has_root() => _ = plain.pop(),
            Component::CurDir => {}
            _ => plain.push(part),
        }
    }
    plain
}

/// `path` without dots. `None` if it is absolute, or climbs out of the folder that it starts in.
pub fn enclosed(path: &Path) -> Option<PathBuf> {
    let is_name = |part| matches!(part, Component::Normal(_));
    let plain = without_dots(path);
    plain.components().all(is_name).then_some(plain)
}
