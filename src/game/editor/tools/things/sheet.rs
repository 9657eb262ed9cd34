//! The sheet of things: a new model, the models beside the level, and every named thing.

use std::path::Path;

use crate::formats::documents::Sample;
use crate::game::editor::desk::Desk;
use crate::game::editor::sheet::{Item, Picture, Sheet};
use crate::world::level::Section;

#[derive(Clone)]
pub enum Choice {
    Thing(String),
    ModelFile(String),
    NewModel,
}

pub fn open_sheet(desk: &Desk) -> Sheet<Choice> {
    let files = desk.project().unused_models().into_iter().map(|file| Item {
        picture: Picture::Of(Sample::File(desk.root().sibling(Path::new(&file)))),
        value: Choice::ModelFile(file.clone()),
        name: file,
        badge: None,
    });
    let new = Item::new_one("A new model of your own", Choice::NewModel);
    Sheet::new(
        "Things",
        [new]
            .into_iter()
            .chain(files)
            .chain(Item::all_in(desk, (Section::Things, ""), Choice::Thing))
            .collect(),
    )
}
