//! Edits, made to real files as the editor makes them. Its window is tested in `tests/program/window/`.

mod examples;
mod meaning;
mod outside_edits;
mod random_edits;
mod spellings;

use std::fs;

use tempfile::TempDir;

use super::{Direction, Edited, History, Project, Refusal};
use crate::formats::documents::{Document, load};
use crate::formats::load::ContentSource;
use crate::world::level::Level;
use crate::world::story::Origin;
use crate::world::voxel::Voxels;

/// A folder with a level, `it.ron`, and the history of its edits.
struct Workshop {
    folder: TempDir,
    content: ContentSource,
    history: History,
}

impl Workshop {
    fn with(level: impl AsRef<[u8]>) -> Self {
        let own = Self {
            folder: TempDir::new().unwrap(),
            content: ContentSource::default(),
            history: History::default(),
        };
        own.write("it.ron", level);
        own
    }

    fn file(&self, name: &str) -> Origin {
        Origin::Disk(self.folder.path().join(name))
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.file(name).path(), bytes).unwrap();
    }

    fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.file(name).path()).unwrap()
    }

    fn text(&self) -> String {
        String::from_utf8(self.bytes("it.ron")).unwrap()
    }

    fn load(&self, name: &str) -> Document {
        let (_, loaded) = load(&self.file(name), &self.content);
        loaded.document.unwrap_or_else(|| panic!("{}", loaded.diagnostics[0]))
    }

    fn level(&self) -> Level {
        let Document::Level(level) = self.load("it.ron") else { panic!("not a level") };
        *level
    }

    fn voxels(&self, name: &str) -> Voxels {
        let Document::Model(model) = self.load(name) else { panic!("not a model") };
        model.voxels
    }

    fn project(&self) -> Project {
        Project::new(&self.content, &self.file("it.ron"), &self.level().outline.definitions)
    }

    /// One step of the history.
    fn edit<T>(&mut self, edit: impl FnOnce(&mut Project) -> Edited<T>) -> Edited<T> {
        let mut project = self.project();
        let result = edit(&mut project)?;
        self.history.end_step();
        self.history.commit(&project).and(Ok(result))
    }

    fn travel(&mut self, direction: Direction) -> Edited {
        self.history.travel(direction, &self.content).map(drop)
    }
}

fn reason<T: std::fmt::Debug>(edited: Edited<T>) -> String {
    match edited {
        Err(Refusal::Because(reason)) => reason,
        other => panic!("{other:?} has no reason"),
    }
}
