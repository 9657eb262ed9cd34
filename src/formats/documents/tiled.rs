//! A Tiled map is played as the text that `convert` writes for it, so the two cannot differ.

use std::path::{Path, PathBuf};

use super::level::{self, Definitions};
use crate::formats::import::{Converted, TiledLevel, TiledLevelAsRon, read_tiled_map};
use crate::formats::load::Loader;
use crate::formats::ron::Source;
use crate::world::level::Level;

pub fn read(loader: &mut Loader, source: &Source) -> Option<Level> {
    let imported = import(loader, source)?;
    read_as_level(loader, source, &imported)
}

/// The level's text, which names its pictures as if it were the file `home`.
pub fn convert(loader: &mut Loader, source: &Source, home: &Path) -> Option<Converted<String>> {
    let imported = import(loader, source)?;
    // A map can pass a level's own limits, such as that on lights. It is then refused, and not written.
    read_as_level(loader, source, &imported)?;

    // Only folders are resolved, so that a picture that is a symbolic link keeps its name.
    let content = loader.files.content;
    let home = content.folder_of(home);
    let from_home = |png: &Path| {
        let png = source.origin.sibling(png);
        let whole = content.folder_of(png.path()).join(png.path().file_name().unwrap_or_default());
        pathdiff::diff_paths(&whole, &home).unwrap_or(whole)
    };
    Some(imported.map(|level| TiledLevelAsRon { level: &level, png_path: &from_home }.to_string()))
}

fn import(loader: &mut Loader, source: &Source) -> Option<Converted<TiledLevel>> {
    let things = Definitions::built_in(loader)?.things;
    read_tiled_map(loader, source, &|class| things.contains_key(class))
}

fn read_as_level(loader: &mut Loader, source: &Source, imported: &Converted<TiledLevel>) -> Option<Level> {
    let content = TiledLevelAsRon { level: &imported.content, png_path: &Path::to_path_buf }.to_string();
    // The notes keep each line at the number that it has in the converted file.
    let text = Converted { content, notes: imported.notes.clone() }.with_notes_on_top();
    let path = PathBuf::from(format!("{} (converted)", source.path.display()));
    let converted = loader.sources.add(source.origin.clone(), path, text.into_bytes());
    // The level is charged for its pictures again, as it reads them.
    loader.budget.renew();
    level::read(loader, &converted)
}
