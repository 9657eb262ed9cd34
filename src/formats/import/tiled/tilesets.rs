//! Tilesets, in a map or in files of their own: which tile a number means, and where its picture is.

use std::collections::{BTreeMap, HashMap};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use glam::{DVec2, UVec2};

use super::notes::Notes;
use super::tile_data::Gid;
use super::xml::{Element, XmlFile};
use crate::formats::import::png::LONGEST_PICTURE_SIDE;
use crate::formats::load::Loader;
use crate::formats::ron::{Problem, Span};
use crate::world::story::Origin;

const LENGTHS: RangeInclusive<u32> = 0..=LONGEST_PICTURE_SIDE;
pub const NUMBERS: RangeInclusive<u32> = 0..=u32::MAX;

/// The tilesets of a map or a template, by the number of their first tile.
pub struct Tilesets(BTreeMap<u32, Rc<Tileset>>);

/// Keeps each `.tsx` that it has read, since every template names its tileset again.
#[derive(Default)]
pub struct TilesetReader(HashMap<Origin, Rc<Tileset>>);

pub struct Tileset {
    pub name: String,
    pub tile_size: UVec2,
    /// The point of a tile object that its position gives, as a share of its size from its top left.
    pub anchor: DVec2,
    /// `None` in a collection, where each tile has an image of its own.
    sheet: Option<Sheet>,
    /// Only the tiles about which the file says something.
    tiles: HashMap<u32, Tile>,
}

struct Sheet {
    image: Image,
    margin: u32,
    spacing: u32,
    /// 0 in an old file, which does not say.
    columns: u32,
}

pub struct Image {
    /// Relative to the map.
    pub path: PathBuf,
    pub named: Span,
    pub transparent: Option<[u8; 3]>,
}

pub struct Tile {
    pub class: Option<Rc<str>>,
    pub animation: Vec<Frame>,
    image: Option<Image>,
    /// The part of `image` that it shows. A side of 0 is that of the image.
    part: Rectangle,
}

#[derive(Clone, Copy)]
pub struct Frame {
    pub tile: u32,
    pub milliseconds: u32,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Rectangle {
    pub corner: UVec2,
    pub size: UVec2,
}

impl Tilesets {
    /// The tileset that `gid` falls in, and the tile's number there.
    pub fn find(&self, gid: Gid) -> Option<(&Tileset, u32)> {
        let (first, tileset) = self.0.range(..=gid.number()).next_back()?;
        Some((tileset, gid.number() - first))
    }
}

impl TilesetReader {
    /// Reads the tilesets of a map or a template. `folder` leads from the map to the file that `owner` is in.
    pub fn read_all(
        &mut self,
        loader: &mut Loader,
        owner: Element,
        folder: &Path,
        notes: &mut Notes,
    ) -> Option<Tilesets> {
        let tilesets = owner.all("tileset").map(|element| {
            Some((
                element.number(loader, "firstgid", 1..=u32::MAX)?,
                self.read(loader, element, folder, notes)?,
            ))
        });
        tilesets.collect::<Option<_>>().map(Tilesets)
    }

    fn read(
        &mut self,
        loader: &mut Loader,
        element: Element,
        folder: &Path,
        notes: &mut Notes,
    ) -> Option<Rc<Tileset>> {
        let Some(path) = element.path("source") else {
            return Tileset::read(loader, element, folder, notes).map(Rc::new);
        };
        let origin = element.source().origin.sibling(&path);
        if !self.0.contains_key(&origin) {
            let source = loader.open(&origin, Some(element.span_of("source")))?;
            let file = XmlFile::parse(loader, &source, "tileset", notes)?;
            let tileset = Tileset::read(loader, file.root(), folder.join(path).parent()?, notes)?;
            self.0.insert(origin.clone(), Rc::new(tileset));
        }
        self.0.get(&origin).cloned()
    }
}

impl Tileset {
    fn read(loader: &mut Loader, element: Element, folder: &Path, notes: &mut Notes) -> Option<Self> {
        let tile_size = element.pair(loader, ["tilewidth", "tileheight"], LENGTHS)?;
        let sheet = match element.child("image") {
            Some(image) => Some(Sheet {
                image: Image::read(loader, image, folder)?,
                margin: element.number_or(loader, "margin", LENGTHS, 0)?,
                spacing: element.number_or(loader, "spacing", LENGTHS, 0)?,
                columns: element.number_or(loader, "columns", LENGTHS, 0)?,
            }),
            None => None,
        };
        if element.child("tileoffset").is_some() {
            notes.list("the drawing offsets of tilesets were dropped", element.name());
        }
        if element.all("tile").any(|tile| tile.child("objectgroup").is_some()) {
            notes.list("the collision shapes in tilesets were dropped", element.name());
        }
        let tiles = element
            .all("tile")
            .map(|tile| Some((tile.number(loader, "id", NUMBERS)?, Tile::read(loader, tile, folder)?)));
        let anchor = anchor(element.text("objectalignment"));
        Some(Self {
            name: element.name().into(),
            tile_size,
            anchor,
            sheet,
            tiles: tiles.collect::<Option<_>>()?,
        })
    }

    pub fn tile(&self, id: u32) -> Option<&Tile> {
        self.tiles.get(&id)
    }

    pub fn image_of(&self, id: u32) -> Option<&Image> {
        self.sheet.as_ref().map(|sheet| &sheet.image).or_else(|| self.tile(id)?.image.as_ref())
    }

    /// Where a tile is in its image. `None` if it does not lie wholly inside.
    pub fn part_of(&self, id: u32, image_size: UVec2) -> Option<Rectangle> {
        let part = match &self.sheet {
            Some(Sheet { margin, spacing, columns, .. }) => {
                let step = self.tile_size + *spacing;
                let fitting = (image_size.x + spacing).saturating_sub(*margin).checked_div(step.x)?;
                let columns = if *columns > 0 { *columns } else { fitting };
                let place = UVec2::new(id.checked_rem(columns)?, id / columns);
                Rectangle {
                    corner: place.saturating_mul(step).saturating_add(UVec2::splat(*margin)),
                    size: self.tile_size,
                }
            }
            None => {
                let Rectangle { corner, size } = self.tile(id)?.part;
                Rectangle { corner, size: UVec2::select(size.cmpeq(UVec2::ZERO), image_size, size) }
            }
        };
        (part.size.min_element() > 0 && part.corner.saturating_add(part.size).cmple(image_size).all())
            .then_some(part)
    }
}

fn anchor(alignment: Option<&str>) -> DVec2 {
    DVec2::from(match alignment.unwrap_or_default() {
        "topleft" => (0.0, 0.0),
        "top" => (0.5, 0.0),
        "topright" => (1.0, 0.0),
        "left" => (0.0, 0.5),
        "center" => (0.5, 0.5),
        "right" => (1.0, 0.5),
        "bottom" => (0.5, 1.0),
        "bottomright" => (1.0, 1.0),
        _ => (0.0, 1.0),
    })
}

impl Tile {
    fn read(loader: &mut Loader, element: Element, folder: &Path) -> Option<Self> {
        element.check_names(loader)?;
        let image = match element.child("image") {
            Some(image) => Some(Image::read(loader, image, folder)?),
            None => None,
        };
        let part = Rectangle {
            corner: element.pair_or(loader, ["x", "y"], LENGTHS, UVec2::ZERO)?,
            size: element.pair_or(loader, ["width", "height"], LENGTHS, UVec2::ZERO)?,
        };
        let frames = element.all("animation").flat_map(|animation| animation.all("frame")).map(|frame| {
            let tile = frame.number(loader, "tileid", NUMBERS)?;
            Some(Frame { tile, milliseconds: frame.number(loader, "duration", NUMBERS)? })
        });
        Some(Self {
            class: element.class().map(Rc::from),
            animation: frames.collect::<Option<_>>()?,
            image,
            part,
        })
    }
}

impl Image {
    fn read(loader: &mut Loader, element: Element, folder: &Path) -> Option<Self> {
        let Some(path) = element.path("source") else {
            let help = "save the picture as a PNG, and make the tileset from that file";
            return loader.fail(element.span(), Problem::error("this `<image>` names no file").help(help));
        };
        let transparent = match element.text("trans").map(|text| text.trim_start_matches('#')) {
            Some(digits) => {
                let Some(hex) = u32::from_str_radix(digits, 16).ok().filter(|_| digits.len() >= 6) else {
                    let problem = Problem::error("this is not a colour, such as `ff00ff`");
                    return loader.fail(element.span_of("trans"), problem);
                };
                let [_, rgb @ ..] = hex.to_be_bytes();
                Some(rgb)
            }
            None => None,
        };
        Some(Self { path: folder.join(path), named: element.span_of("source"), transparent })
    }
}
