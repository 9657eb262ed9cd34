//! Zips as folders: a path that passes through one, such as `game.zip/town.ron`, is read from inside it.

use std::borrow::Cow;
use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use super::archive::Archive;
use super::source::{FileSource, ReadError, Stamp};
use crate::platform::paths::enclosed;

type Opened = Result<Arc<Archive>, String>;

/// A source, with what is inside its zips. Clones share the zips that have been opened.
#[derive(Clone, Debug)]
pub struct WithZips {
    outside: Arc<dyn FileSource>,
    opened: Arc<Mutex<HashMap<PathBuf, (Stamp, Opened)>>>,
}

/// A path that passes through a zip, or ends at one.
pub struct ZipPath<'a> {
    pub zip: &'a Path,
    /// Empty for the zip itself, and `None` if `..` leads out of it again.
    pub inside: Option<PathBuf>,
    stamp: Stamp,
}

pub fn has_zip_ending(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip"))
}

impl WithZips {
    pub fn new(outside: impl FileSource + 'static) -> Self {
        Self { outside: Arc::new(outside), opened: Arc::default() }
    }

    /// `None` if no part of `path` is a zip. A folder whose name ends in `.zip` is only a folder.
    pub fn split<'a>(&self, path: &'a Path) -> Option<ZipPath<'a>> {
        let stamped = |zip| Some((zip, self.outside.stamp(zip)?));
        // The outermost counts. Windows would find `a.zip/../b.zip` without looking at `a.zip`.
        let (zip, stamp) = path.ancestors().filter(|zip| has_zip_ending(zip)).filter_map(stamped).last()?;
        Some(ZipPath { zip, inside: enclosed(path.strip_prefix(zip).ok()?), stamp })
    }

    /// The zip as it is now. It is read again only when it has changed.
    pub fn archive(&self, &ZipPath { zip, stamp, .. }: &ZipPath) -> Result<Arc<Archive>, ReadError> {
        let mut opened = self.opened.lock().unwrap_or_else(PoisonError::into_inner);
        let current =
            |path: &Path| opened.get(path).filter(|(old, _)| *old == stamp).map(|(_, it)| it.clone());
        if let Some(archive) = current(zip) {
            return archive.map_err(ReadError::Zip);
        }
        // Every way of naming one zip shares one copy of it.
        let canonical = self.outside.canonical(zip);
        let archive = match current(&canonical) {
            Some(archive) => archive,
            None => Archive::open(self.outside.read(zip)?.into_owned()).map(Arc::new),
        };
        opened.extend([canonical, zip.into()].map(|name| (name, (stamp, archive.clone()))));
        archive.map_err(ReadError::Zip)
    }

    /// The folder `root`, as a source of its own.
    pub fn folder(&self, root: PathBuf) -> impl FileSource + use<> {
        ZippedFolder { zips: self.clone(), root }
    }

    fn split_inside<'a>(&self, path: &'a Path) -> Option<ZipPath<'a>> {
        self.split(path).filter(|found| found.zip != path)
    }
}

impl FileSource for WithZips {
    fn stamp(&self, path: &Path) -> Option<Stamp> {
        let Some(found) = self.split_inside(path) else { return self.outside.stamp(path) };
        self.archive(&found).ok()?.has(found.inside.as_ref()?).then_some(found.stamp)
    }

    fn read(&self, path: &Path) -> Result<Cow<'static, [u8]>, ReadError> {
        let Some(found) = self.split_inside(path) else { return self.outside.read(path) };
        let inside = found.inside.as_ref().ok_or(ReadError::OutsideZip)?;
        self.archive(&found)?.read(inside).map(Cow::Owned)
    }

    fn list(&self, folder: &Path) -> Vec<String> {
        let Some(found) = self.split(folder) else { return self.outside.list(folder) };
        let (Ok(archive), Some(folder)) = (self.archive(&found), &found.inside) else { return Vec::new() };
        let names =
            archive.paths().filter_map(|path| path.strip_prefix(folder).ok()?.iter().next()?.to_str());
        names.collect::<BTreeSet<_>>().into_iter().map(String::from).collect()
    }

    fn can_change(&self) -> bool {
        self.outside.can_change()
    }

    fn canonical(&self, path: &Path) -> PathBuf {
        match self.split_inside(path) {
            None => self.outside.canonical(path),
            Some(ZipPath { zip, inside: Some(inside), .. }) => self.outside.canonical(zip).join(inside),
            Some(_) => path.into(),
        }
    }

    fn disk_path(&self, path: &Path) -> Option<PathBuf> {
        self.outside.disk_path(path)
    }
}

#[derive(Debug)]
struct ZippedFolder {
    zips: WithZips,
    root: PathBuf,
}

impl FileSource for ZippedFolder {
    fn stamp(&self, path: &Path) -> Option<Stamp> {
        self.zips.stamp(&self.root.join(enclosed(path)?))
    }

    fn read(&self, path: &Path) -> Result<Cow<'static, [u8]>, ReadError> {
        self.zips.read(&self.root.join(enclosed(path).ok_or(ReadError::OutsideZip)?))
    }

    fn list(&self, folder: &Path) -> Vec<String> {
        enclosed(folder).map(|folder| self.zips.list(&self.root.join(folder))).unwrap_or_default()
    }

    /// Whoever reads from it watches the zip instead, which is one look a frame and not one for each file.
    fn can_change(&self) -> bool {
        false
    }

    fn disk_path(&self, path: &Path) -> Option<PathBuf> {
        Some(self.root.join(path))
    }
}
