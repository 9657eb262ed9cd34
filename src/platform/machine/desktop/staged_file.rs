//! A file that is written under a temporary name, and then renamed into place.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;

use tempfile::TempPath;

use super::destination::{Destination, folder_of};

/// Dropping this removes the temporary file.
pub struct StagedFile {
    pub destination: PathBuf,
    temporary: TempPath,
}

impl StagedFile {
    pub fn new(destination: Destination, mut bytes: impl Read) -> io::Result<(Self, OpenFile)> {
        // `tempfile` would make the file private, and `create_new` gives it the usual permissions.
        let temporary =
            tempfile::Builder::new().make_in(folder_of(&destination.path), |path| File::create_new(path))?;
        let (mut file, temporary) = temporary.into_parts();
        destination.pass_on_permissions(&file);
        io::copy(&mut bytes, &mut file)?;
        file.sync_all()?;
        Ok((Self { destination: destination.path, temporary }, OpenFile(file)))
    }

    pub fn replace(self) -> io::Result<()> {
        self.temporary.persist(self.destination).map_err(|failure| failure.error)
    }

    /// Fails if a file has appeared at the destination.
    pub fn create(self) -> io::Result<()> {
        self.temporary.persist_noclobber(self.destination).map_err(|failure| failure.error)
    }
}

/// A handle that can still write after the rename, even if the file's permissions forbid opening it again.
/// Rust opens files on Windows with `FILE_SHARE_DELETE`, so the rename works there too.
pub struct OpenFile(File);

impl OpenFile {
    /// Lets whoever may read the file run it. Windows goes by the name alone.
    pub fn make_executable(&self) -> io::Result<()> {
        #[cfg(unix)]
        {
            use std::os::unix::fs::PermissionsExt;
            let mode = self.0.metadata()?.permissions().mode();
            self.0.set_permissions(PermissionsExt::from_mode(mode | (mode & 0o444) >> 2))?;
        }
        Ok(())
    }

    /// Replaces all that follows the first `kept_bytes`.
    pub fn write_after(&self, kept_bytes: u64, bytes: &[u8]) -> io::Result<()> {
        let mut file = &self.0;
        file.seek(SeekFrom::Start(kept_bytes))?;
        file.write_all(bytes)?;
        file.set_len(kept_bytes + bytes.len() as u64)?;
        file.sync_data()
    }
}
