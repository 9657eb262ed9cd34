//! Turns the names in a level into textures, models, things and sounds, reading each at most once.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use glam::Vec2;

use super::library::{Definitions, Table};
use super::{story, things};
use crate::canvas::{TEXELS_PER_CELL, Texel, Texture, TextureId};
use crate::formats::documents::picture::PictureKind;
use crate::formats::documents::{model, picture, sound};
use crate::formats::load::Loader;
use crate::formats::ron::{Kind, Located, Optional, Problem};
use crate::world::level::Thing;
use crate::world::sound::{Cue, Sound, Soundbank};
use crate::world::story::{Item, Origin};
use crate::world::voxel::Prop;

pub struct Names<'a, 'files> {
    pub loader: &'a mut Loader<'files>,
    pub definitions: &'a Definitions,
    pub textures: Vec<Arc<Texture>>,
    pictures: HashMap<(PictureKind, &'a str), Option<TextureId>>,
    props: HashMap<Origin, Option<Arc<Prop>>>,
    things: HashMap<&'a str, Rc<Thing>>,
    sounds: HashMap<&'a str, Option<Arc<Sound>>>,
}

impl<'a, 'files> Names<'a, 'files> {
    /// Reads all that the author defined, used or not, so that no mistake lies in wait.
    pub fn new(loader: &'a mut Loader<'files>, definitions: &'a Definitions) -> Self {
        let textures = vec![Arc::new(Texture::flat(Texel::NOTHING))];
        let mut names = Self {
            loader,
            definitions,
            textures,
            pictures: HashMap::new(),
            props: HashMap::new(),
            things: HashMap::new(),
            sounds: HashMap::new(),
        };
        for name in authored(&definitions.textures) {
            names.picture_called(name, PictureKind::Texture);
        }
        for name in authored(&definitions.sprites) {
            names.picture_called(name, PictureKind::Sprite);
        }
        for name in authored(&definitions.things) {
            names.thing_called(name);
        }
        for name in authored(&definitions.sounds) {
            names.sound_called(name);
        }
        names
    }

    pub fn texture(&mut self, field: impl Into<Optional<String>>) -> Option<TextureId> {
        let name = self.look_up(field.into()?, &self.definitions.textures, "texture")?;
        self.picture_called(name, PictureKind::Texture)
    }

    pub fn sprite(&mut self, field: Optional<String>) -> Option<TextureId> {
        let name = self.look_up(field?, &self.definitions.sprites, "sprite")?;
        self.picture_called(name, PictureKind::Sprite)
    }

    pub fn thing(&mut self, field: Located<String>) -> Option<Rc<Thing>> {
        let name = self.look_up(field, &self.definitions.things, "thing")?;
        Some(self.thing_called(name))
    }

    pub fn item(&mut self, field: Located<String>) -> Option<Item> {
        let items = &self.definitions.items;
        let name = self.look_up(field, items, "item")?;
        Some(story::item(self, name, &items[name].document))
    }

    pub fn sound(&mut self, field: impl Into<Optional<String>>) -> Option<Arc<Sound>> {
        let name = self.look_up(field.into()?, &self.definitions.sounds, "sound")?;
        self.sound_called(name)
    }

    /// Call it last, so that it knows which floors are in use.
    pub fn soundbank(&mut self, music: Optional<String>) -> Soundbank {
        let footsteps = self.definitions.footsteps.iter().filter_map(|(floor, definition)| {
            let texture = match definition.built_in {
                true => *self.pictures.get(&(PictureKind::Texture, floor.as_str()))?,
                false => self.texture(Located::at(definition.key)),
            };
            texture.zip(self.sound(definition.document))
        });
        Soundbank {
            footsteps: footsteps.collect(),
            cues: Cue::NAMES
                .into_iter()
                .filter_map(|(cue, name)| Some((cue, self.sound_called(name)?)))
                .collect(),
            music: self.sound(music),
        }
    }

    pub fn prop(&mut self, field: Located<String>) -> Option<Arc<Prop>> {
        let origin = self.loader.file_named(field)?;
        let read = |origin: &Origin| {
            let (source, _) = self.loader.open_as(origin, field.span, &[Kind::Model])?;
            let model = model::read(self.loader, &source)?;
            Some(Arc::new(Prop::new(&model)))
        };
        self.props.entry(origin).or_insert_with_key(read).clone()
    }

    /// Width and height in cells.
    pub fn size_of(&self, texture: TextureId) -> Vec2 {
        self.textures[texture.0].size().as_vec2() / TEXELS_PER_CELL
    }

    pub fn picture_called(&mut self, name: &'a str, purpose: PictureKind) -> Option<TextureId> {
        let table = match purpose {
            PictureKind::Texture => &self.definitions.textures,
            PictureKind::Sprite => &self.definitions.sprites,
        };
        *self.pictures.entry((purpose, name)).or_insert_with(|| {
            let definition = table.get(name)?;
            self.textures.push(picture::read(self.loader, definition.key, definition.document, purpose)?);
            Some(TextureId(self.textures.len() - 1))
        })
    }

    fn sound_called(&mut self, name: &'a str) -> Option<Arc<Sound>> {
        let read = || sound::read(self.loader, self.definitions.sounds.get(name)?.document).map(Arc::new);
        self.sounds.entry(name).or_insert_with(read).clone()
    }

    fn thing_called(&mut self, name: &'a str) -> Rc<Thing> {
        if let Some(thing) = self.things.get(name) {
            return thing.clone();
        }
        let definition = &self.definitions.things[name];
        let thing = Rc::new(things::read(self, definition.key, &definition.document));
        self.things.insert(name, thing.clone());
        thing
    }

    fn look_up<T>(
        &mut self,
        field: Located<String>,
        table: &'a Table<String, T>,
        what: &str,
    ) -> Option<&'a str> {
        let name = self.loader.value(field)?;
        table.get_key_value(&name).map(|(name, _)| name.as_str()).or_else(|| {
            let problem = Problem::error(format!("no {what} `{name}`"))
                .suggest(&name, table.keys().map(String::as_str));
            self.loader.fail(field.span, problem)
        })
    }
}

fn authored<T>(table: &Table<String, T>) -> impl Iterator<Item = &str> {
    table.iter().filter(|(_, definition)| !definition.built_in).map(|(name, _)| name.as_str())
}
