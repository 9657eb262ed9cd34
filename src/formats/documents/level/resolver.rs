//! Resolves the names in a level to textures, models, items and sounds, reading each at most once.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use glam::Vec2;

use super::definitions::{Definitions, Table, authored_names};
use crate::canvas::{Texel, Texture, TextureId};
use crate::formats::documents::picture::{PictureKind, PictureReader, hint_at_scale};
use crate::formats::documents::{model, sound};
use crate::formats::load::Loader;
use crate::formats::ron::{Kind, Located, Optional, Problem, Span};
use crate::formats::schema::{
    ItemName, Name, PictureDocument, SoundName, SpriteName, SpriteOrPicture, TextureName,
};
use crate::world::sound::{Cue, Sound, Soundbank};
use crate::world::story::{Flag, Item, Origin};
use crate::world::voxel::Prop;

pub struct Resolver<'a, 'files> {
    pub loader: &'a mut Loader<'files>,
    pub definitions: &'a Definitions,
    /// Indexed by `TextureId`.
    pub textures: Vec<Arc<Texture>>,
    pictures: HashMap<(PictureKind, &'a str), Option<TextureId>>,
    picture_reader: PictureReader,
    props: HashMap<Origin, Option<Arc<Prop>>>,
    sounds: HashMap<&'a str, Option<Arc<Sound>>>,
}

impl<'a, 'files> Resolver<'a, 'files> {
    /// Reads every picture and sound that the author defined, so that errors in unused ones are reported too.
    pub fn new(loader: &'a mut Loader<'files>, definitions: &'a Definitions) -> Self {
        let mut resolver = Self {
            loader,
            definitions,
            textures: vec![Arc::new(Texture::flat(Texel::NOTHING))],
            pictures: HashMap::new(),
            picture_reader: PictureReader::default(),
            props: HashMap::new(),
            sounds: HashMap::new(),
        };
        for name in authored_names(&definitions.textures) {
            resolver.picture_called(name, PictureKind::Texture);
        }
        for name in authored_names(&definitions.sprites) {
            resolver.picture_called(name, PictureKind::Sprite);
        }
        for name in authored_names(&definitions.sounds) {
            resolver.sound_called(name);
        }
        resolver
    }

    pub fn texture(&mut self, field: impl Into<Optional<TextureName>>) -> Option<TextureId> {
        let name = self.look_up(field.into()?, &self.definitions.textures)?;
        self.picture_called(name, PictureKind::Texture)
    }

    pub fn sprite(&mut self, field: Optional<SpriteName>) -> Option<TextureId> {
        let name = self.look_up(field?, &self.definitions.sprites)?;
        self.picture_called(name, PictureKind::Sprite)
    }

    /// The picture of a thing's `sprite` or `panel`.
    pub fn billboard(&mut self, field: Located<SpriteOrPicture>) -> Option<TextureId> {
        let is_written_in_place = self.loader.sources.text(field.span).ends_with(')');
        let (id, document) = if is_written_in_place {
            let document = self.loader.value(Located::at(field.span))?;
            (self.add_picture(field.span, document, PictureKind::Sprite)?, document)
        } else {
            let name = self.look_up(Located::<SpriteName>::at(field.span), &self.definitions.sprites)?;
            (self.picture_called(name, PictureKind::Sprite)?, self.definitions.sprites[name].document)
        };
        // Other sprites, such as the moon, are drawn pixel for pixel and have no use for a scale.
        hint_at_scale(self.loader, document, &self.textures[id.0]);
        Some(id)
    }

    pub fn item(&mut self, field: Located<ItemName>) -> Option<Item> {
        let name = self.look_up(field, &self.definitions.items)?;
        Some(self.item_called(name))
    }

    pub fn all_items(&mut self) -> Vec<Item> {
        self.definitions.items.keys().map(|name| self.item_called(name)).collect()
    }

    pub fn sound(&mut self, field: impl Into<Optional<SoundName>>) -> Option<Arc<Sound>> {
        let name = self.look_up(field.into()?, &self.definitions.sounds)?;
        self.sound_called(name)
    }

    /// Call this last: a built-in footstep is read only if its floor texture has been used by then.
    pub fn soundbank(&mut self, music: Optional<SoundName>) -> Soundbank {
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

    pub fn prop(&mut self, field: Located<PathBuf>) -> Option<Arc<Prop>> {
        let origin = self.loader.read(field)?;
        let read = |origin: &Origin| {
            let (source, _) = self.loader.open_as(origin, field.span, &[Kind::Model])?;
            model::read_prop(self.loader, &source)
        };
        self.props.entry(origin).or_insert_with_key(read).clone()
    }

    /// The name of each texture that has been read.
    pub fn texture_names(&self) -> HashMap<TextureId, String> {
        let textures = self.pictures.iter().filter(|((kind, _), _)| *kind == PictureKind::Texture);
        textures.filter_map(|(&(_, name), &id)| Some((id?, name.into()))).collect()
    }

    /// Width and height in cells.
    pub fn size_of(&self, texture: TextureId) -> Vec2 {
        self.textures[texture.0].cells()
    }

    /// `None`, with no error, if no picture has this name.
    pub fn picture_called(&mut self, name: &str, kind: PictureKind) -> Option<TextureId> {
        let table = match kind {
            PictureKind::Texture => &self.definitions.textures,
            PictureKind::Sprite => &self.definitions.sprites,
        };
        let (name, definition) = table.get_key_value(name)?;
        if let Some(&id) = self.pictures.get(&(kind, name.as_str())) {
            return id;
        }
        let id = self.add_picture(definition.key, definition.document, kind);
        self.pictures.insert((kind, name), id);
        id
    }

    /// The key of `table` that `field` names. An unknown name is reported, with a suggestion.
    pub fn look_up<N: Name, T>(&mut self, field: Located<N>, table: &'a Table<String, T>) -> Option<&'a str> {
        let name: String = self.loader.value(Located::at(field.span))?;
        table.get_key_value(&name).map(|(name, _)| name.as_str()).or_else(|| {
            let problem = Problem::error(format!("no {} `{name}`", N::KIND.noun()))
                .suggest(&name, table.keys().map(String::as_str));
            self.loader.fail(field.span, problem)
        })
    }

    fn add_picture(&mut self, key: Span, document: PictureDocument, kind: PictureKind) -> Option<TextureId> {
        let texture = self.picture_reader.read(self.loader, key, document, kind)?;
        if kind == PictureKind::Texture {
            hint_at_scale(self.loader, document, &texture);
        }
        self.textures.push(texture);
        Some(TextureId(self.textures.len() - 1))
    }

    fn sound_called(&mut self, name: &'a str) -> Option<Arc<Sound>> {
        let read = || sound::read(self.loader, self.definitions.sounds.get(name)?.document);
        self.sounds.entry(name).or_insert_with(read).clone()
    }

    fn item_called(&mut self, name: &str) -> Item {
        let document = &self.definitions.items[name].document;
        Item {
            flag: Flag(name.into()),
            name: self.loader.words(document.name).unwrap_or_else(|| name.into()),
            sprite: self.sprite(document.sprite),
        }
    }
}
