//! Searches folders for RON files. The search is bounded, since an editor may be opened on a home folder.

use std::collections::{BTreeSet, VecDeque};
use std::path::{Path, PathBuf};

const MOST_FOLDERS: usize = 2000;
const MOST_FILES: usize = 5000;
const DEEPEST_FOLDER: usize = 8;
const SKIPPED_FOLDERS: [&str; 2] = ["target", "node_modules"];

/// The RON files anywhere under `trees`, and directly in `folders`. The shallowest are found first.
pub fn ron_files<'a>(
    trees: &[PathBuf],
    folders: impl Iterator<Item = &'a Path>,
    names_in: impl Fn(&Path) -> Vec<String>,
) -> BTreeSet<PathBuf> {
    let mut waiting: VecDeque<_> = folders.map(|folder| (folder.to_owned(), 0)).collect();
    waiting.extend(trees.iter().map(|tree| (tree.clone(), DEEPEST_FOLDER)));
    let mut files = BTreeSet::new();
    for _ in 0..MOST_FOLDERS {
        let Some((folder, levels_left)) = waiting.pop_front().filter(|_| files.len() < MOST_FILES) else {
            break;
        };
        for name in names_in(&folder) {
            let path = folder.join(&name);
            match path.extension().and_then(|ending| ending.to_str()) {
                _ if name.starts_with('.') || SKIPPED_FOLDERS.contains(&name.as_str()) => {}
                Some("ron") => _ = files.insert(path),
                // A listing does not say what is a folder, and a name like `hero.png` is not worth trying.
                Some(ending) if ending.len() <= 4 && ending.starts_with(char::is_alphabetic) => {}
                _ if levels_left > 0 => waiting.push_back((path, levels_left - 1)),
                _ => {}
            }
        }
    }
    files
}
