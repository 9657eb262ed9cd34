//! The real disk.

use std::fs::{self, File, Metadata};
pub use std::fs::{copy, create_dir, remove_dir, remove_file, rename};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, ErrorKind, Read};
use std::path::Path;
pub use std::path::absolute;

/// On Windows, the standard one begins each path with `\\?\`, which would reach messages and saves.
pub use dunce::canonicalize;

/// A number that changes whenever the file does. `None` if there is no regular file at `path`.
pub fn stamp(path: &Path) -> Option<u64> {
    let (metadata, mut hasher) = (fs::metadata(path).ok().filter(Metadata::is_file)?, DefaultHasher::new());
    (metadata.len(), metadata.modified().ok()).hash(&mut hasher);
    // `mv` and `cp -p` keep a file's old date, but they change the inode or its change time.
    #[cfg(unix)]
    {
        use std::os::unix::fs::MetadataExt;
        (metadata.ino(), metadata.ctime(), metadata.ctime_nsec()).hash(&mut hasher);
    }
    Some(hasher.finish())
}

/// Fails with `IsADirectory` for anything but a regular file, and with `FileTooLarge` past `most_bytes`.
pub fn read(path: &Path, most_bytes: u64) -> io::Result<Vec<u8>> {
    // The file is checked before it is opened, since opening a pipe would wait for a writer.
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        return Err(ErrorKind::IsADirectory.into());
    }
    if metadata.len() > most_bytes {
        return Err(ErrorKind::FileTooLarge.into());
    }
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    File::open(path)?.take(most_bytes).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn list(folder: &Path) -> impl Iterator<Item = String> + use<> {
    // `read_dir` does not take the empty path for the working directory.
    let entries = fs::read_dir(Path::new(".").join(folder)).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().into_string().ok())
}

pub fn is_folder(path: &Path) -> bool {
    path.is_dir()
}

/// Whether anything has this name, if only a link that leads nowhere.
pub fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

pub fn make_read_only(path: &Path) -> io::Result<()> {
    let mut permissions = fs::metadata(path)?.permissions();
    permissions.set_readonly(true);
    fs::set_permissions(path, permissions)
}

pub fn is_read_only(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| file.permissions().readonly())
}
