//! Files on the disk.

use std::borrow::Cow;
use std::fs::{self, File, Metadata};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Read;
use std::path::{Path, PathBuf};

use super::source::{FileSource, LARGEST_FILE_BYTES, ReadError, Stamp};

const MOST_LISTED_NAMES: usize = 500;

/// The disk, with relative paths starting at one folder.
#[derive(Clone, Debug)]
pub struct Folder {
    root: PathBuf,
}

impl Folder {
    /// The working directory.
    pub fn current() -> Self {
        Self { root: PathBuf::new() }
    }

    /// `None` if `root` is not a folder.
    pub fn open(root: &Path) -> Option<Self> {
        root.is_dir().then(|| Self { root: root.into() })
    }
}

impl FileSource for Folder {
    fn stamp(&self, path: &Path) -> Option<Stamp> {
        fs::metadata(self.root.join(path)).ok().filter(Metadata::is_file).map(|metadata| stamp_of(&metadata))
    }

    fn read(&self, path: &Path) -> Result<Cow<'static, [u8]>, ReadError> {
        let path = self.root.join(path);
        // The file is checked before it is opened, since opening a pipe would wait for a writer.
        let metadata = fs::metadata(&path)?;
        if !metadata.is_file() {
            return Err(ReadError::NotRegular);
        }
        if metadata.len() > LARGEST_FILE_BYTES {
            return Err(ReadError::TooLarge);
        }
        let mut bytes = Vec::with_capacity(metadata.len() as usize);
        File::open(path)?.take(LARGEST_FILE_BYTES).read_to_end(&mut bytes)?;
        Ok(bytes.into())
    }

    fn list(&self, folder: &Path) -> Vec<String> {
        // `read_dir` does not take the empty path for the working directory.
        let entries =
            fs::read_dir(Path::new(".").join(&self.root).join(folder)).into_iter().flatten().flatten();
        entries.take(MOST_LISTED_NAMES).filter_map(|entry| entry.file_name().into_string().ok()).collect()
    }

    fn can_change(&self) -> bool {
        true
    }

    fn canonical(&self, path: &Path) -> PathBuf {
        self.root.join(path).canonicalize().unwrap_or_else(|_| path.into())
    }

    fn disk_path(&self, path: &Path) -> Option<PathBuf> {
        Some(self.root.join(path))
    }
}

fn stamp_of(metadata: &Metadata) -> Stamp {
    let mut hasher = DefaultHasher::new();
    (metadata.len(), metadata.modified().ok()).hash(&mut hasher);
    // `mv` and `cp -p` keep a file's old date, but they change the inode or its change time.
    #[cfg(unix)]
    {
        use std::os::unix::fs::MetadataExt;
        (metadata.ino(), metadata.ctime(), metadata.ctime_nsec()).hash(&mut hasher);
    }
    Stamp(hasher.finish())
}
