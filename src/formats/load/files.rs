//! Finds and reads bytes, from the disk or from the content shipped inside the program.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fs::{self, File, Metadata};
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use include_dir::{Dir, include_dir};

use crate::canvas::TextureCache;
use crate::platform::files::{Stamp, TriedPath};
use crate::world::story::Origin;

const LARGEST_FILE_BYTES: u64 = 64 << 20;

static SHIPPED: [(&str, Dir); 2] = [
    ("levels", include_dir!("$CARGO_MANIFEST_DIR/levels")),
    ("assets", include_dir!("$CARGO_MANIFEST_DIR/assets")),
];
/// A built-in's name is the name of a file in one of these, without `.ron`.
pub const BUILT_IN_FOLDERS: [&str; 3] = ["levels", "assets/islands", "assets/models"];

/// The shipped content, and a folder that may be laid over it file by file.
#[derive(Clone, Debug, Default)]
pub struct ContentSource {
    overlay: Option<PathBuf>,
    pub textures: TextureCache,
}

impl ContentSource {
    pub fn new(overlay: Option<PathBuf>) -> Self {
        Self { overlay, textures: TextureCache::default() }
    }
}

impl Origin {
    pub fn path(&self) -> &Path {
        let (Self::Disk(path) | Self::Shipped(path)) = self;
        path
    }

    /// The file that this one means by `path`.
    pub fn sibling(&self, path: &Path) -> Self {
        let joined = self.path().parent().unwrap_or(Path::new("")).join(path);
        match self {
            Self::Shipped(_) if path.is_relative() => Self::Shipped(without_dots(&joined)),
            _ => Self::Disk(joined),
        }
    }

    /// Equal for two ways of naming one file.
    pub fn identity(&self) -> Self {
        match self {
            Self::Disk(path) => Self::Disk(path.canonicalize().unwrap_or_else(|_| path.clone())),
            Self::Shipped(_) => self.clone(),
        }
    }
}

fn without_dots(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path.components() {
        match part {
            Component::ParentDir if plain.file_name().is_some() => _ = plain.pop(),
            Component::CurDir => {}
            _ => plain.push(part),
        }
    }
    plain
}

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error("there is no such file")]
    Missing,
    #[error("it is not a regular file")]
    Irregular,
    #[error("it is larger than the limit of {} MiB", LARGEST_FILE_BYTES >> 20)]
    TooLarge,
    #[error(transparent)]
    Io(io::Error),
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::NotFound { Self::Missing } else { Self::Io(error) }
    }
}

pub struct Files<'a> {
    pub content: &'a ContentSource,
    pub tried: Vec<TriedPath>,
}

impl<'a> Files<'a> {
    pub fn new(content: &'a ContentSource) -> Self {
        Self { content, tried: Vec::new() }
    }

    /// What `file` stands for, if it is a bare name.
    pub fn resolve(&mut self, file: &Origin) -> Origin {
        match file {
            Origin::Disk(name) => self.find(None, name),
            Origin::Shipped(_) => file.clone(),
        }
    }

    /// What `name` means in the file `from`, or on the command line: a regular file, or else a built-in.
    pub fn find(&mut self, from: Option<&Origin>, name: &Path) -> Origin {
        let direct = from.map_or_else(|| Origin::Disk(name.into()), |from| from.sibling(name));
        let is_bare = name.extension().is_none() && name.parent() == Some(Path::new(""));
        if !is_bare || self.exists(&direct) {
            return direct;
        }
        let built_ins = BUILT_IN_FOLDERS
            .map(|folder| Origin::Shipped(Path::new(folder).join(name).with_extension("ron")));
        built_ins.into_iter().find(|origin| self.exists(origin)).unwrap_or(direct)
    }

    /// The file's bytes, and the path to call it by in messages.
    pub fn read(&mut self, origin: &Origin) -> (PathBuf, Result<Cow<'static, [u8]>, ReadError>) {
        match (origin, self.overlaid(origin)) {
            (_, Some(path)) => (path.clone(), self.read_disk(&path).map(Cow::Owned)),
            (Origin::Disk(path), _) => (path.clone(), self.read_disk(path).map(Cow::Owned)),
            (Origin::Shipped(path), _) => {
                (path.clone(), shipped(path).map(Cow::Borrowed).ok_or(ReadError::Missing))
            }
        }
    }

    fn exists(&mut self, origin: &Origin) -> bool {
        match origin {
            Origin::Disk(path) => self.look_at(path).is_ok_and(|metadata| metadata.is_file()),
            Origin::Shipped(path) => self.overlaid(origin).is_some() || shipped(path).is_some(),
        }
    }

    fn overlaid(&mut self, origin: &Origin) -> Option<PathBuf> {
        let Origin::Shipped(path) = origin else { return None };
        let path = self.content.overlay.as_ref()?.join(path);
        self.look_at(&path).ok()?.is_file().then_some(path)
    }

    fn read_disk(&mut self, path: &Path) -> Result<Vec<u8>, ReadError> {
        // Looking first matters: opening a pipe would wait for a writer.
        let metadata = self.look_at(path)?;
        if !metadata.is_file() {
            return Err(ReadError::Irregular);
        }
        if metadata.len() > LARGEST_FILE_BYTES {
            return Err(ReadError::TooLarge);
        }
        let mut bytes = Vec::with_capacity(metadata.len() as usize);
        File::open(path)?.take(LARGEST_FILE_BYTES).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn look_at(&mut self, path: &Path) -> io::Result<Metadata> {
        let metadata = fs::metadata(path);
        if !self.tried.iter().any(|tried| tried.path == path) {
            self.tried.push(TriedPath { path: path.into(), stamp: metadata.as_ref().ok().map(Stamp::of) });
        }
        metadata
    }
}

fn shipped(path: &Path) -> Option<&'static [u8]> {
    let file = SHIPPED.iter().find_map(|(name, folder)| folder.get_file(path.strip_prefix(name).ok()?));
    file.map(|file| file.contents())
}

/// Every shipped file, by its path.
pub fn shipped_files() -> BTreeMap<PathBuf, &'static [u8]> {
    let mut folders: Vec<_> = SHIPPED.iter().map(|(top, folder)| (Path::new(top), folder)).collect();
    let mut files = BTreeMap::new();
    while let Some((top, folder)) = folders.pop() {
        folders.extend(folder.dirs().map(|inner| (top, inner)));
        files.extend(folder.files().map(|file| (top.join(file.path()), file.contents())));
    }
    files
}

/// The names of the built-ins in one of [`BUILT_IN_FOLDERS`].
pub fn names_in(folder: &str) -> impl Iterator<Item = &'static str> + use<> {
    let inner = SHIPPED.iter().find_map(|(top, root)| {
        let rest = Path::new(folder).strip_prefix(top).ok()?;
        Some(root.get_dir(rest).unwrap_or(root))
    });
    inner.into_iter().flat_map(Dir::files).filter_map(|file| file.path().file_stem()?.to_str())
}

pub fn built_in_names<'a>() -> Vec<&'a str> {
    BUILT_IN_FOLDERS.into_iter().flat_map(names_in).collect()
}

/// Some of the files in the folder where `path` would be.
pub fn names_beside(path: &Path) -> Vec<String> {
    const MOST_NAMES: usize = 500;
    let entries =
        fs::read_dir(Path::new(".").join(path).parent().unwrap_or(path)).into_iter().flatten().flatten();
    entries.take(MOST_NAMES).filter_map(|entry| entry.file_name().into_string().ok()).collect()
}
