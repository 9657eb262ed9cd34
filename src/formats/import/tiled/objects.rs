//! Objects, with what they inherit from templates and tiles, and what each is in a level.

use std::collections::HashMap;
use std::path::Path;
use std::rc::Rc;

use glam::DVec2;

use super::layers::PIXELS;
use super::notes::Notes;
use super::tile_data::Gid;
use super::tilesets::{NUMBERS, TilesetReader, Tilesets};
use super::xml::{Element, XmlFile};
use crate::formats::load::{Loader, MOST_THINGS};
use crate::formats::ron::{Problem, Span};
use crate::world::story::Origin;

const START: &str = "start";

/// An object that means something in a level.
pub struct Marker {
    pub role: Role,
    /// Its middle, in pixels.
    pub centre: DVec2,
    /// Degrees anticlockwise, from 0 up to 360.
    pub angle: f64,
    pub span: Span,
}

pub enum Role {
    Start,
    Thing(Rc<str>),
    Spot(Rc<str>),
}

/// All that an object can inherit from a template.
#[derive(Clone, Default)]
struct Object {
    name: Option<Rc<str>>,
    class: Option<Rc<str>>,
    size: DVec2,
    /// Degrees clockwise, round its position.
    rotation: f64,
    is_hidden: bool,
    tile: Option<ObjectTile>,
}

#[derive(Clone)]
struct ObjectTile {
    class: Option<Rc<str>>,
    size: DVec2,
    anchor: DVec2,
}

pub struct ObjectReader<'a> {
    tilesets: &'a Tilesets,
    tileset_reader: TilesetReader,
    templates: HashMap<Origin, Object>,
    is_thing: &'a dyn Fn(&str) -> bool,
}

impl<'a> ObjectReader<'a> {
    pub fn new(
        tilesets: &'a Tilesets,
        tileset_reader: TilesetReader,
        is_thing: &'a dyn Fn(&str) -> bool,
    ) -> Self {
        Self { tilesets, tileset_reader, templates: HashMap::new(), is_thing }
    }

    pub fn read(
        mut self,
        loader: &mut Loader,
        layers: &[(Element, DVec2)],
        notes: &mut Notes,
    ) -> Option<Vec<Marker>> {
        let mut markers = Vec::new();
        let objects =
            layers.iter().flat_map(|&(layer, offset)| layer.all("object").map(move |own| (own, offset)));
        for (element, offset) in objects {
            let template = self.template_of(loader, element, notes)?;
            let object = Object::read(loader, element, template, self.tilesets)?;
            let position = offset + element.pair_or(loader, ["x", "y"], PIXELS, DVec2::ZERO)?;
            let Some(role) = object.role(self.is_thing, notes) else { continue };
            if markers.len() == MOST_THINGS {
                let message = format!("the map has more than the limit of {MOST_THINGS} things and spots");
                return loader.give_up(element.span(), message);
            }
            let angle = (360.0 - object.rotation).rem_euclid(360.0);
            markers.push(Marker { role, centre: position + object.to_centre(), angle, span: element.span() });
        }
        Some(markers)
    }

    /// The object that `element` starts from, which is blank if it names no template.
    fn template_of(&mut self, loader: &mut Loader, element: Element, notes: &mut Notes) -> Option<Object> {
        let Some(path) = element.path("template") else { return Some(Object::default()) };
        let origin = element.source().origin.sibling(&path);
        if let Some(object) = self.templates.get(&origin) {
            return Some(object.clone());
        }
        let source = loader.open(&origin, Some(element.span_of("template")))?;
        let file = XmlFile::parse(loader, &source, "template", notes)?;
        let Some(inner) = file.root().child("object") else {
            return loader.fail(file.root().span(), Problem::error("this template has no `<object>`"));
        };
        if inner.text("template").is_some() {
            return loader
                .fail(inner.span_of("template"), Problem::error("a template cannot use a template"));
        }
        let folder = path.parent().unwrap_or(Path::new(""));
        let tilesets = self.tileset_reader.read_all(loader, file.root(), folder, notes)?;
        let object = Object::read(loader, inner, Object::default(), &tilesets)?;
        Some(self.templates.entry(origin).or_insert(object).clone())
    }
}

impl Object {
    fn read(loader: &mut Loader, element: Element, template: Self, tilesets: &Tilesets) -> Option<Self> {
        element.check_names(loader)?;
        let gid = Gid(element.number_or(loader, "gid", NUMBERS, 0)?);
        let tile = match tilesets.find(gid) {
            Some((tileset, id)) => Some(ObjectTile {
                class: tileset.tile(id).and_then(|tile| tile.class.clone()),
                size: tileset.tile_size.as_dvec2(),
                anchor: tileset.anchor,
            }),
            None if gid.is_empty() => template.tile,
            None => return loader.fail(element.span_of("gid"), Problem::error("this tile is in no tileset")),
        };
        Some(Self {
            name: element.text("name").map(Rc::from).or(template.name),
            class: element.class().map(Rc::from).or(template.class),
            size: element.pair_or(loader, ["width", "height"], PIXELS, template.size)?,
            rotation: element.number_or(loader, "rotation", PIXELS, template.rotation)?,
            is_hidden: element.visibility().map_or(template.is_hidden, |is_shown| !is_shown),
            tile,
        })
    }

    /// From its position to its middle, in pixels.
    fn to_centre(&self) -> DVec2 {
        let (size, anchor) = match &self.tile {
            Some(tile) if self.size == DVec2::ZERO => (tile.size, tile.anchor),
            Some(tile) => (self.size, tile.anchor),
            None => (self.size, DVec2::ZERO),
        };
        let (sin, cos) = libm::sincos(self.rotation.to_radians());
        DVec2::new(cos, sin).rotate((0.5 - anchor) * size)
    }

    /// `None` if it is dropped.
    fn role(&self, is_thing: &dyn Fn(&str) -> bool, notes: &mut Notes) -> Option<Role> {
        let class = self.class.as_ref().or(self.tile.as_ref().and_then(|tile| tile.class.as_ref()));
        let name = self.name.as_ref();
        if self.is_hidden {
            notes.list("hidden objects were left out", name.or(class).map_or("", |label| label));
            return None;
        }
        if [name, class].into_iter().flatten().any(|label| &**label == START) {
            return Some(Role::Start);
        }
        match (class, name) {
            (Some(class), _) if is_thing(class) => {
                name.inspect(|name| notes.list("the names of things were dropped", name));
                return Some(Role::Thing(class.clone()));
            }
            (Some(class), _) => notes.list("classes that are no thing's name placed nothing", class),
            (None, None) => notes.add("objects with no name and no class were dropped"),
            (None, Some(_)) => {}
        }
        let name = name?;
        if self.tile.is_some() || self.size != DVec2::ZERO {
            notes.list("spots kept only the middle of their shape or tile", name);
        }
        Some(Role::Spot(name.clone()))
    }
}
