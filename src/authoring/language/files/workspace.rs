//! The files as the author sees them: an editor's text where one is open, and otherwise what is saved.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use super::file::File;
use super::listing::ron_files;
use crate::authoring::language::syntax::Usage;
use crate::formats::documents::BUILT_IN_LIBRARY;
use crate::formats::load::{ContentSource, Files, with_forward_slashes};
use crate::formats::ron::Kind;
use crate::platform::files::{TriedPath, UnsavedFiles};
use crate::world::story::Origin;

/// More than the loader allows, and few enough for the stack.
const DEEPEST_INCLUDE: usize = 64;

/// A clone is a snapshot of the open files, for a job to take to another thread. All clones share one cache.
#[derive(Clone)]
pub struct Workspace {
    content: ContentSource,
    /// Where to look for the other files of a game.
    folders: Vec<PathBuf>,
    /// By [`File::id`].
    open: BTreeMap<Origin, Arc<File>>,
    /// By [`File::origin`].
    saved: Arc<Mutex<HashMap<Origin, Saved>>>,
    game_files: Arc<OnceLock<Vec<Origin>>>,
}

#[derive(Clone)]
struct Saved {
    file: Arc<File>,
    tried: Arc<[TriedPath]>,
}

impl Workspace {
    pub fn new(content: ContentSource) -> Self {
        let (folders, open, saved, game_files) = Default::default();
        Self { content, folders, open, saved, game_files }
    }

    pub fn folders(&self) -> &[PathBuf] {
        &self.folders
    }

    pub fn set_folders(&mut self, folders: Vec<PathBuf>) {
        self.folders = folders;
        self.look_for_new_files();
    }

    /// Searching the folders is slow, so its result is kept until this is called.
    pub fn look_for_new_files(&mut self) {
        self.game_files = Arc::default();
    }

    /// Opens a file, or changes its text.
    pub fn set_text(&mut self, id: Origin, origin: Origin, text: &str) {
        self.open.insert(id.clone(), Arc::new(File::typed(id, origin, text)));
    }

    pub fn close(&mut self, id: &Origin) {
        self.open.remove(id);
    }

    pub fn open_file(&self, id: &Origin) -> Option<&Arc<File>> {
        self.open.get(id)
    }

    pub fn open_files(&self) -> impl Iterator<Item = &Arc<File>> {
        self.open.values()
    }

    /// What the loader should read.
    pub fn content_as_typed(&self) -> ContentSource {
        let mut unsaved = UnsavedFiles::default();
        self.open_files().for_each(|file| unsaved.insert(file.origin.path(), file.text.as_bytes()));
        self.content.with_unsaved(&unsaved)
    }

    /// The [`File::id`] of a path on the disk, which stays the same when a new file is first saved.
    pub fn identify(&self, path: &Path) -> Origin {
        let canonical = |path: &Path| self.content.identity(&Origin::Disk(path.into()));
        match path.parent().zip(path.file_name()) {
            Some((folder, name)) => canonical(&canonical(folder).path().join(name)),
            None => canonical(path),
        }
    }

    pub fn file(&self, origin: &Origin) -> Option<Arc<File>> {
        let cached = self.cache().get(origin).cloned();
        let fresh = cached.filter(|saved| !saved.tried.iter().any(TriedPath::has_changed));
        match fresh.map(|saved| saved.file).or_else(|| self.read(origin)) {
            Some(saved) => Some(self.open.get(&saved.id).cloned().unwrap_or(saved)),
            None => self.open.get(&self.identify(origin.path())).cloned(),
        }
    }

    /// The file that `path` means when it is written in `from`.
    pub fn file_named(&self, from: &File, path: &str) -> Option<Arc<File>> {
        self.file(&Files::new(&self.content).find(Some(&from.origin), &with_forward_slashes(Path::new(path))))
    }

    /// The names in a folder. A path that is no folder has none.
    pub fn names_in(&self, folder: &Origin) -> Vec<String> {
        let inside = match folder {
            Origin::Disk(path) => Origin::Disk(path.join("any")),
            Origin::Shipped(path) => Origin::Shipped(path.join("any")),
        };
        Files::new(&self.content).names_beside(&inside)
    }

    /// `file` and all that it includes, in the loader's order: a later definition overrides an earlier one.
    pub fn with_includes(&self, file: &Arc<File>) -> Vec<Arc<File>> {
        let mut files = Vec::new();
        self.gather(file.clone(), 0, &mut HashSet::new(), &mut files);
        files
    }

    pub fn built_in_libraries(&self) -> Vec<Arc<File>> {
        let library = self.file(&Origin::Shipped(BUILT_IN_LIBRARY.into()));
        library.map(|library| self.with_includes(&library)).unwrap_or_default()
    }

    /// Every file whose names `file` can use, in the same order.
    pub fn scope(&self, file: &Arc<File>) -> Vec<Arc<File>> {
        [self.built_in_libraries(), self.with_includes(file)].concat()
    }

    /// The files that can hold names, among those that are open, beside one that is, or under the folders.
    pub(super) fn game_files(&self) -> impl Iterator<Item = Arc<File>> {
        let saved = self.game_files.get_or_init(|| {
            let beside = self.open_files().filter_map(|file| file.origin.path().parent());
            let found =
                ron_files(&self.folders, beside, |folder| self.names_in(&Origin::Disk(folder.into())));
            let found = found.into_iter().map(Origin::Disk);
            found.filter(|origin| self.file(origin).is_some_and(|file| can_hold_names(&file))).collect()
        });
        let open = self.open_files().filter(|file| can_hold_names(file)).cloned();
        open.chain(saved.iter().filter_map(|origin| self.file(origin)))
    }

    fn gather(&self, file: Arc<File>, depth: usize, seen: &mut HashSet<Origin>, files: &mut Vec<Arc<File>>) {
        if depth > DEEPEST_INCLUDE || !seen.insert(file.id.clone()) {
            return;
        }
        let paths = file.mentions().iter().filter(|mention| mention.usage == Usage::Includes);
        for included in paths.filter_map(|path| self.file_named(&file, &path.name)) {
            self.gather(included, depth + 1, seen, files);
        }
        files.push(file);
    }

    fn read(&self, origin: &Origin) -> Option<Arc<File>> {
        let mut files = Files::new(&self.content);
        let bytes = files.read(origin).1.ok()?;
        let id = self.content.disk_path(origin).map_or_else(|| origin.clone(), |path| self.identify(&path));
        let file = Arc::new(File::saved(id, origin.clone(), bytes.into_owned()));
        self.cache().insert(origin.clone(), Saved { file: file.clone(), tried: files.tried.into() });
        Some(file)
    }

    fn cache(&self) -> MutexGuard<'_, HashMap<Origin, Saved>> {
        self.saved.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Most of a game's text is models, which need no parsing unless they have a level or sights.
fn can_hold_names(file: &File) -> bool {
    match file.kind {
        Some(Kind::Level | Kind::Library | Kind::Game | Kind::Island) => true,
        Some(Kind::Model) => file.text.contains("visit") || file.text.contains("sights"),
        _ => false,
    }
}
