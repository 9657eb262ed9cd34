//! Where each file goes in a zip, so that every relative path between them still holds.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

use anyhow::ensure;

use crate::formats::load::{CONTENT_FOLDER, ContentSource, Files, MANIFEST, manifest_text, name_in_zip};
use crate::platform::files::{Embedded, FileSource};
use crate::platform::paths::enclosed;
use crate::world::story::Origin;

/// The zip's files by their names: the manifest, and each of `used` that the program does not hold already.
///
/// A file that is named by an absolute path has no place, and is left out. Loading the zip then reports it,
/// at the line that names it.
pub fn lay_out(
    entry: &Origin,
    used: &[Origin],
    content: &ContentSource,
) -> anyhow::Result<BTreeMap<String, Vec<u8>>> {
    let layout = Layout::of(entry, used, content);
    let opening = match entry {
        Origin::Disk(_) => Origin::Disk(layout.place(entry).unwrap_or_default()),
        Origin::Shipped(_) => entry.clone(),
    };
    let mut files = BTreeMap::from([(MANIFEST.to_owned(), manifest_text(&opening)?.into_bytes())]);
    for origin in used {
        let Some(place) = layout.place(origin) else { continue };
        let (path, bytes) = Files::new(content).read(origin);
        let bytes = bytes.map_err(|error| anyhow::anyhow!("cannot read `{}`: {error}", path.display()))?;
        if matches!(origin, Origin::Shipped(path) if Embedded.read(path).is_ok_and(|own| own == bytes)) {
            continue;
        }
        // Through a link to a folder, `..` does not lead back, so two paths can look alike and not be.
        let kept = files.entry(name_in_zip(&place)?).or_insert_with(|| bytes.to_vec());
        ensure!(
            **kept == *bytes,
            "`{}` and another file would both be `{}`",
            path.display(),
            place.display()
        );
    }
    Ok(files)
}

struct Layout<'a> {
    /// The folder of the entry, as the loader wrote it. Every relative path that it followed begins with this.
    home: Option<&'a Path>,
    /// That folder in the zip: as many of its last parts as `..` climbs out of.
    home_in_zip: PathBuf,
}

impl<'a> Layout<'a> {
    fn of(entry: &'a Origin, used: &[Origin], content: &ContentSource) -> Self {
        let home = entry.path().parent().filter(|_| matches!(entry, Origin::Disk(_)));
        let mut layout = Self { home, home_in_zip: PathBuf::new() };
        let climb = used.iter().filter_map(|origin| layout.relative(origin)).map(highest_climb).max();
        let folder = content.folder_of(entry.path());
        let names: Vec<_> = folder.components().filter(|part| matches!(part, Component::Normal(_))).collect();
        layout.home_in_zip = names[names.len().saturating_sub(climb.unwrap_or(0))..].iter().collect();
        layout
    }

    fn relative<'b>(&self, origin: &'b Origin) -> Option<&'b Path> {
        let Origin::Disk(path) = origin else { return None };
        path.strip_prefix(self.home?).ok().filter(|path| !path.has_root())
    }

    fn place(&self, origin: &Origin) -> Option<PathBuf> {
        match origin {
            Origin::Disk(_) => enclosed(&self.home_in_zip.join(self.relative(origin)?)),
            Origin::Shipped(path) => Some(Path::new(CONTENT_FOLDER).join(enclosed(path)?)),
        }
    }
}

/// How many folders above its start `path` goes, at any point on its way.
fn highest_climb(path: &Path) -> usize {
    let heights = path.components().scan(0_isize, |height, part| {
        *height += match part {
            Component::ParentDir => 1,
            Component::Normal(_) => -1,
            _ => 0,
        };
        Some(*height)
    });
    heights.fold(0, isize::max).unsigned_abs()
}
