//! Everything that a level can name without defining it, and what each looks like.

use std::path::Path;
use std::sync::Arc;

use super::library::{Definitions, Table};
use super::names::Names;
use crate::canvas::{Texture, TextureId};
use crate::formats::documents::document::{Document, read_document};
use crate::formats::documents::model;
use crate::formats::documents::picture::PictureKind;
use crate::formats::load::{BUILT_IN_FOLDERS, Loader, names_in};
use crate::formats::ron::Kind;
use crate::world::island::grow;
use crate::world::story::Origin;
use crate::world::voxel::Model;

pub struct CatalogueSection {
    pub title: &'static str,
    pub entries: Vec<(String, Preview)>,
}

pub enum Preview {
    Unseen,
    Picture(Arc<Texture>),
    Model(Box<Model>),
}

pub fn read_catalogue(loader: &mut Loader) -> Option<Vec<CatalogueSection>> {
    let definitions = Definitions::built_in(loader)?;
    let names = &mut Names::new(loader, &definitions);
    let picture = |names: &Names, id: Option<TextureId>| {
        id.map_or(Preview::Unseen, |id| Preview::Picture(names.textures[id.0].clone()))
    };
    let things = shelf("Things", &definitions.things, |_, thing| match thing.model {
        Some(field) => {
            let source = names
                .loader
                .file_named(field)
                .and_then(|file| names.loader.open_as(&file, field.span, &[Kind::Model]));
            source
                .and_then(|(source, _)| model::read(names.loader, &source))
                .map_or(Preview::Unseen, |model| Preview::Model(Box::new(model)))
        }
        None => {
            let id = names.sprite(thing.sprite.or(thing.panel));
            picture(names, id)
        }
    });
    let [textures, sprites] = [
        ("Textures", &definitions.textures, PictureKind::Texture),
        ("Sprites", &definitions.sprites, PictureKind::Sprite),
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
            let look = match (folder != BUILT_IN_FOLDERS[0])
                .then(|| read_document(names.loader, &file))
                .flatten()
            {
                Some(Document::Model(model)) => Preview::Model(model),
                Some(Document::Island(recipe)) => Preview::Model(Box::new(grow(&recipe, recipe.seed).model)),
                _ => Preview::Unseen,
            };
            (name.to_owned(), look)
        };
        names_in(folder).map(look).collect()
    });
    Some(vec![
        textures,
        things,
        sprites,
        CatalogueSection { title: "Models", entries: models },
        CatalogueSection { title: "Islands", entries: islands },
        CatalogueSection { title: "Levels", entries: levels },
        shelf("Sounds", &definitions.sounds, |_, _| Preview::Unseen),
    ])
}

fn shelf<'a, T>(
    title: &'static str,
    table: &'a Table<String, T>,
    mut look: impl FnMut(&'a str, &'a T) -> Preview,
) -> CatalogueSection {
    CatalogueSection {
        title,
        entries: table
            .iter()
            .map(|(name, definition)| (name.clone(), look(name, &definition.document)))
            .collect(),
    }
}
