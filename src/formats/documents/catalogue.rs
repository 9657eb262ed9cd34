//! Previews of what a level can name: all that is built in, for `list`, or chosen ones, for the editor.

use std::path::Path;
use std::sync::Arc;

use super::document::{Document, read_document};
use super::level::{self, Definitions, Resolver, Table};
use super::model;
use super::picture::PictureKind;
use crate::canvas::{Texture, TextureId};
use crate::formats::load::{BUILT_IN_FOLDERS, ContentSource, LoadResult, Loader, names_in};
use crate::formats::ron::Kind;
use crate::formats::schema::ThingDocument;
use crate::world::level::Section;
use crate::world::story::Origin;
use crate::world::voxel::Model;

pub struct CatalogueSection {
    pub title: &'static str,
    pub entries: Vec<(String, Preview)>,
}

pub enum Preview {
    /// There is nothing to draw: a sound, a level, or a thing that is only lights.
    Unseen,
    Picture(Arc<Texture>),
    Model(Box<Model>),
}

/// Reads all that is built in.
pub fn load_catalogue(content: &ContentSource) -> LoadResult<Vec<CatalogueSection>> {
    let mut loader = Loader::new(content);
    let sections = read(&mut loader);
    loader.finish(sections)
}

/// Something that a level can use.
#[derive(Clone, Debug)]
pub enum Sample {
    Named(Section, String),
    File(Origin),
}

/// A preview of each sample, as `level` defines it.
pub fn load_previews(level: &Origin, samples: &[Sample], content: &ContentSource) -> Option<Vec<Preview>> {
    let loader = &mut Loader::new(content);
    let source = loader.open(level, None)?;
    let definitions = level::definitions(loader, &source)?;
    let resolver = &mut Resolver::new(loader, &definitions);
    let mut preview = |sample: &Sample| match sample {
        Sample::File(file) => preview_file(resolver.loader, file),
        Sample::Named(Section::Things, name) => {
            preview_thing(resolver, &definitions.things.get(name)?.document)
        }
        Sample::Named(section, name) => {
            let kind = if *section == Section::Sprites { PictureKind::Sprite } else { PictureKind::Texture };
            resolver.picture_called(name, kind).map(|id| preview_picture(resolver, id))
        }
    };
    Some(samples.iter().map(|sample| preview(sample).unwrap_or(Preview::Unseen)).collect())
}

fn read(loader: &mut Loader) -> Option<Vec<CatalogueSection>> {
    let definitions = Definitions::built_in(loader)?;
    let resolver = &mut Resolver::new(loader, &definitions);
    let things = table_section("Things", &definitions.things, |_, thing| preview_thing(resolver, thing));
    let [textures, sprites] = [
        ("Textures", &definitions.textures, PictureKind::Texture),
        ("Sprites", &definitions.sprites, PictureKind::Sprite),
    ]
    .map(|(title, table, kind)| {
        table_section(title, table, |name, _| {
            resolver.picture_called(name, kind).map(|id| preview_picture(resolver, id))
        })
    });
    let [levels, islands, models, miniatures] = BUILT_IN_FOLDERS;
    let islands = folder_section("Islands", islands, |file| preview_file(resolver.loader, file));
    Some(vec![
        textures,
        things,
        sprites,
        folder_section("Models", models, |file| preview_file(resolver.loader, file)),
        folder_section("Miniatures", miniatures, |file| preview_file(resolver.loader, file)),
        islands,
        folder_section("Levels", levels, |_| None),
        table_section("Sounds", &definitions.sounds, |_, _| None),
    ])
}

fn table_section<T>(
    title: &'static str,
    table: &Table<String, T>,
    mut preview: impl FnMut(&str, &T) -> Option<Preview>,
) -> CatalogueSection {
    let entries = table.iter().map(|(name, definition)| {
        (name.clone(), preview(name, &definition.document).unwrap_or(Preview::Unseen))
    });
    CatalogueSection { title, entries: entries.collect() }
}

fn folder_section(
    title: &'static str,
    folder: &'static str,
    mut preview: impl FnMut(&Origin) -> Option<Preview>,
) -> CatalogueSection {
    let entries = names_in(folder).map(|name| {
        let file = Origin::Shipped(Path::new(folder).join(name).with_extension("ron"));
        (name.to_owned(), preview(&file).unwrap_or(Preview::Unseen))
    });
    CatalogueSection { title, entries: entries.collect() }
}

fn preview_picture(resolver: &Resolver, id: TextureId) -> Preview {
    Preview::Picture(resolver.textures[id.0].clone())
}

/// A group that has no figure of its own shows its first part's.
fn preview_thing(resolver: &mut Resolver, thing: &ThingDocument) -> Option<Preview> {
    let things = &resolver.definitions.things;
    let has_figure = thing.model.is_some() || thing.sprite.or(thing.panel).is_some();
    let thing = if has_figure {
        thing
    } else {
        &things[resolver.look_up(thing.parts.first()?.thing, things)?].document
    };
    let Some(field) = thing.model else {
        return resolver.billboard(thing.sprite.or(thing.panel)?).map(|id| preview_picture(resolver, id));
    };
    let file = resolver.loader.read(field)?;
    let (source, _) = resolver.loader.open_as(&file, field.span, &[Kind::Model])?;
    Some(Preview::Model(Box::new(model::read(resolver.loader, &source)?)))
}

fn preview_file(loader: &mut Loader, file: &Origin) -> Option<Preview> {
    match read_document(loader, file)? {
        Document::Model(model) => Some(Preview::Model(model)),
        Document::Island(recipe) => Some(Preview::Model(Box::new(recipe.grow(recipe.seed).0.model))),
        _ => None,
    }
}
