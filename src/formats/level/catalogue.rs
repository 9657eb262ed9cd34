//! Everything that a level can name without defining it, and what each looks like.

use std::path::Path;
use std::sync::Arc;

use super::library::{Definitions, Table};
use super::names::Names;
use crate::canvas::Texture;
use crate::formats::files::{BUILT_IN_FOLDERS, names_in};
use crate::formats::loader::Loader;
use crate::formats::picture::Purpose;
use crate::formats::source::Kind;
use crate::formats::{Document, model, read};
use crate::world::island::grow;
use crate::world::{Model, Origin, TextureId};

pub struct Shelf {
    pub title: &'static str,
    pub entries: Vec<(String, Look)>,
}

pub enum Look {
    Unseen,
    Picture(Arc<Texture>),
    Model(Box<Model>),
}

pub(in crate::formats) fn catalogue(loader: &mut Loader) -> Option<Vec<Shelf>> {
    let definitions = Definitions::built_in(loader)?;
    let names = &mut Names::new(loader, &definitions);
    let picture = |names: &Names, id: Option<TextureId>| {
        id.map_or(Look::Unseen, |id| Look::Picture(names.textures[id.0].clone()))
    };
    let things = shelf("Things", &definitions.things, |_, thing| match thing.model {
        Some(field) => {
            let source = names
                .loader
                .file_named(field)
                .and_then(|file| names.loader.open_as(&file, field.span, &[Kind::Model]));
            source
                .and_then(|(source, _)| model::read(names.loader, &source))
                .map_or(Look::Unseen, |model| Look::Model(Box::new(model)))
        }
        None => {
            let id = names.sprite(thing.sprite.or(thing.panel));
            picture(names, id)
        }
    });
    let [textures, sprites] = [
        ("Textures", &definitions.textures, Purpose::Texture),
        ("Sprites", &definitions.sprites, Purpose::Sprite),
    ]
    .map(|(title, table, purpose)| {
        shelf(title, table, |name, _| {
            let id = names.picture_called(name, purpose);
            picture(names, id)
        })
    });
    let [levels, islands, models] = BUILT_IN_FOLDERS.map(|folder| {
        let look = |name: &str| {
            let file = Origin::Shipped(Path::new(folder).join(name).with_extension("ron"));
            let look = match (folder != BUILT_IN_FOLDERS[0]).then(|| read(names.loader, &file)).flatten() {
                Some(Document::Model(model)) => Look::Model(model),
                Some(Document::Island(recipe)) => Look::Model(Box::new(grow(&recipe, recipe.seed).model)),
                _ => Look::Unseen,
            };
            (name.to_owned(), look)
        };
        names_in(folder).map(look).collect()
    });
    Some(vec![
        textures,
        things,
        sprites,
        Shelf { title: "Models", entries: models },
        Shelf { title: "Islands", entries: islands },
        Shelf { title: "Levels", entries: levels },
        shelf("Sounds", &definitions.sounds, |_, _| Look::Unseen),
    ])
}

fn shelf<'a, T>(
    title: &'static str,
    table: &'a Table<String, T>,
    mut look: impl FnMut(&'a str, &'a T) -> Look,
) -> Shelf {
    Shelf {
        title,
        entries: table
            .iter()
            .map(|(name, definition)| (name.clone(), look(name, &definition.document)))
            .collect(),
    }
}
