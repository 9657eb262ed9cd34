//! The sheet of things: a new model, the models beside the level, and every named thing.

use std::path::Path;

use crate::formats::documents::Sample;
use crate::game::editor::session::Session;
use crate::game::editor::sheet::{Item, Picture, Sheet};
use crate::world::level::Section;

#[derive(Clone)]
pub enum Choice {
    Thing(String),
    ModelFile(String),
    NewModel,
}

pub fn open_sheet(session: &Session) -> Sheet<Choice> {
    let files = session.project().unused_models().into_iter().map(|file| Item {
        picture: Picture::Of(Sample::File(session.root().sibling(Path::new(&file)))),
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
            .chain(Item::all_in(session, (Section::Things, ""), Choice::Thing))
            .collect(),
    )
}
