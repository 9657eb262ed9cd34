//! One zip, held in memory. Its names and sizes are checked when it is opened, and a file is unpacked when it is read.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};

use zip::read::{Config, OwnedZipFileEntry};
use zip::unstable::read::ZipIterable;
use zip::{SUPPORTED_COMPRESSION_METHODS, ZipReadOptions};

use super::source::{LARGEST_FILE_BYTES, ReadError};

const MOST_ENTRIES: usize = 10_000;
const MOST_UNPACKED_BYTES: u64 = 256 << 20;
const LONGEST_NAME_BYTES: usize = 512;

#[derive(Debug)]
pub struct Archive {
    bytes: Vec<u8>,
    /// Every path is relative, and has no `.` or `..`.
    files: BTreeMap<PathBuf, OwnedZipFileEntry>,
}

impl Archive {
    /// The error is the cause, in words.
    pub fn open(bytes: Vec<u8>) -> Result<Self, String> {
        let files = index(&bytes)?;
        // In order of path, what is in a folder comes straight after it.
        if let Some((folder, _)) =
            files.keys().zip(files.keys().skip(1)).find(|(path, next)| next.starts_with(path))
        {
            return Err(format!("in the zip, `{}` is both a file and a folder", folder.display()));
        }
        Ok(Self { bytes, files })
    }

    /// Every file, in order of path.
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.files.keys().map(PathBuf::as_path)
    }

    pub fn has(&self, path: &Path) -> bool {
        self.files.contains_key(path)
    }

    pub fn read(&self, path: &Path) -> Result<Vec<u8>, ReadError> {
        self.read_start(path, u64::MAX)
    }

    /// Unpacks no more than the first `most_bytes` of a file.
    pub fn read_start(&self, path: &Path, most_bytes: u64) -> Result<Vec<u8>, ReadError> {
        let entry = self.files.get(path).ok_or(ReadError::Missing)?;
        if entry.encrypted() {
            return Err(ReadError::Zip("the zip is locked with a password".into()));
        }
        if !SUPPORTED_COMPRESSION_METHODS.contains(&entry.compression()) {
            return Err(ReadError::Zip("the zip uses a compression other than Deflate".into()));
        }
        let (mut packed, mut bytes) = (Cursor::new(&self.bytes), Vec::new());
        let file = entry.as_ref().with_reader(&mut packed, ZipReadOptions::new());
        let file = file.map_err(|error| ReadError::Zip(damaged(error)))?;
        // The limits were checked against the stated size, so one byte more than that shows a lie.
        file.take(most_bytes.min(entry.size() + 1))
            .read_to_end(&mut bytes)
            .map_err(|error| ReadError::Zip(damaged(error)))?;
        if bytes.len() as u64 != most_bytes.min(entry.size()) {
            return Err(ReadError::Zip(damaged("this file is not of the size that it states")));
        }
        Ok(bytes)
    }
}

fn index(bytes: &[u8]) -> Result<BTreeMap<PathBuf, OwnedZipFileEntry>, String> {
    // `ZipArchive` would allocate for every entry before they could be counted.
    let mut zip = ZipIterable::try_new(Cursor::new(bytes), Config::default()).map_err(|_| {
        if bytes.starts_with(b"PK") {
            damaged("its end is missing or wrong")
        } else {
            "it is not a zip".into()
        }
    })?;
    if zip.len() > MOST_ENTRIES {
        return Err(format!("the zip has more than the limit of {MOST_ENTRIES} entries"));
    }
    let (mut files, mut packed_bytes, mut unpacked_bytes) = (BTreeMap::new(), 0_u64, 0);
    for entry in zip.files().map_err(damaged)? {
        let entry = OwnedZipFileEntry::from(entry.map_err(damaged)?);
        // Some Windows tools write `\` between folders.
        let name = entry.name().map_err(damaged)?.replace('\\', "/");
        let path = enclosed_path(&name)?;
        if name.ends_with('/') || is_clutter(&path) {
            continue;
        }
        if entry.is_symlink() {
            return Err(format!("in the zip, `{name}` is a link, which could lead outside it"));
        }
        if entry.size() > LARGEST_FILE_BYTES {
            return Err(format!("in the zip, `{name}` passes the limit of {} MiB", LARGEST_FILE_BYTES >> 20));
        }
        unpacked_bytes += entry.size();
        if unpacked_bytes > MOST_UNPACKED_BYTES {
            return Err(format!(
                "the zip unpacks to more than the limit of {} MiB",
                MOST_UNPACKED_BYTES >> 20
            ));
        }
        // Entries that share their data could each take as long to read as the whole zip.
        packed_bytes = packed_bytes.saturating_add(entry.compressed_size());
        if packed_bytes > bytes.len() as u64 {
            return Err(damaged("its files claim more room than it has"));
        }
        if path.file_name().is_none() {
            return Err(damaged("a file has no name"));
        }
        if files.insert(path, entry).is_some() {
            return Err(format!("the zip has two files called `{name}`"));
        }
    }
    Ok(files)
}

/// The path that `name` stands for, if on every platform it stays in the folder that it is joined to.
fn enclosed_path(name: &str) -> Result<PathBuf, String> {
    if name.len() > LONGEST_NAME_BYTES {
        return Err(format!("a name in the zip is longer than the limit of {LONGEST_NAME_BYTES} bytes"));
    }
    let parts = name.split('/').filter(|part| !matches!(*part, "" | "."));
    // Windows drops the dots and spaces that end a name, so `.. ` is as bad as `..`.
    if name.starts_with('/') || parts.clone().any(|part| part.trim_matches(['.', ' ']).is_empty()) {
        return Err(format!("in the zip, the name `{name}` leads outside it"));
    }
    if name.contains(|letter: char| letter == ':' || letter.is_control()) {
        return Err(format!("in the zip, the name `{name}` has a `:` or a control character"));
    }
    Ok(parts.collect())
}

/// What macOS adds to a zip.
fn is_clutter(path: &Path) -> bool {
    path.iter()
        .any(|part| part == "__MACOSX" || part == ".DS_Store" || part.as_encoded_bytes().starts_with(b"._"))
}

fn damaged(cause: impl std::fmt::Display) -> String {
    format!("the zip is damaged: {cause}")
}
