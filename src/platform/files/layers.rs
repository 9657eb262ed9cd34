//! Sources laid over one another, file by file.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::source::FileSource;
use super::tried::TriedPath;
use super::unsaved::{AsIfSaved, UnsavedFiles};

#[derive(Clone, Debug)]
pub struct Layers {
    /// Topmost first.
    overlays: Vec<Arc<dyn FileSource>>,
    base: Arc<dyn FileSource>,
}

impl Layers {
    pub fn new(base: impl FileSource + 'static) -> Self {
        Self { overlays: Vec::new(), base: Arc::new(base) }
    }

    /// Adds a source whose files hide those of the same path below it.
    pub fn cover_with(&mut self, overlay: impl FileSource + 'static) {
        self.overlays.insert(0, Arc::new(overlay));
    }

    /// These layers as they would be once `files` were saved.
    pub fn with_unsaved(&self, files: &UnsavedFiles) -> Self {
        let wrap = |source: &Arc<dyn FileSource>| -> Arc<dyn FileSource> {
            Arc::new(AsIfSaved { source: source.clone(), files: files.clone() })
        };
        Self { overlays: self.overlays.iter().map(wrap).collect(), base: wrap(&self.base) }
    }

    /// The topmost source that has a file at `path`. Each place where it looks that can change is added to
    /// `tried`, and so is a file that it finds in an overlay.
    pub fn find(&self, path: &Path, tried: &mut Vec<TriedPath>) -> Option<&dyn FileSource> {
        let found = self.top_down().find(|source| {
            let attempt = TriedPath::new(source, path);
            let is_there = attempt.was_found();
            let hides_base = is_there && !Arc::ptr_eq(source, &self.base);
            if (source.can_change() || hides_base) && !tried.iter().any(|old| old.is_same_place(&attempt)) {
                tried.push(attempt);
            }
            is_there
        });
        found.map(Arc::as_ref)
    }

    /// Whether `tried` is a file that was found in one of these sources.
    pub fn gave(&self, tried: &TriedPath) -> bool {
        tried.was_found() && self.top_down().any(|source| tried.is_in(source))
    }

    /// The bottom source.
    pub fn base(&self) -> &dyn FileSource {
        &*self.base
    }

    /// The names in `folder`, from every source.
    pub fn list(&self, folder: &Path) -> Vec<String> {
        self.top_down().flat_map(|source| source.list(folder)).collect()
    }

    /// A path that is the same for every way of naming one file, whichever source has it.
    pub fn canonical(&self, path: &Path) -> PathBuf {
        self.base.canonical(path)
    }

    fn top_down(&self) -> impl Iterator<Item = &Arc<dyn FileSource>> {
        self.overlays.iter().chain([&self.base])
    }
}
