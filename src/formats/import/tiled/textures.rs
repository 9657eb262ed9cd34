//! Makes a texture of each tile in use: a crop of its PNG where a `Picture` can say it, and otherwise rows.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::PathBuf;
use std::rc::Rc;

use glam::{IVec2, UVec2};

use super::notes::Notes;
use super::tile_data::{Flips, Gid};
use super::tilesets::{Frame, Image, Rectangle, Tileset, Tilesets};
use crate::canvas::Colour;
use crate::formats::import::png::{LONGEST_PICTURE_SIDE, PixelColours, load_png};
use crate::formats::load::{Loader, Quota};
use crate::formats::ron::{Problem, Span};
use crate::world::math::{Array2, cells_between};
use crate::world::story::Origin;

/// Rows are shrunk to this, which is already twice the screen's height.
const LONGEST_ROWS_SIDE: u32 = 256;
/// A smaller tile is charged as this many, which limits how many textures there can be.
const LEAST_TILE_PIXELS: usize = 256;
const MOST_FRAMES: u32 = 256;
const MOST_FRAMES_PER_SECOND: f64 = 60.0;
const LONGEST_NAME_LETTERS: usize = 40;

pub struct TileTexture {
    pub name: Rc<str>,
    pub pixels: TilePixels,
    /// Each frame is a square of this many pixels.
    pub side: u32,
    pub frames: u32,
    pub frames_per_second: f64,
    /// Whether any of it is transparent.
    pub has_holes: bool,
}

pub enum TilePixels {
    /// `png` is relative to the map. The frames lie side by side from `corner`.
    Crop {
        png: PathBuf,
        corner: UVec2,
        transparent: Option<Colour>,
    },
    Rows(Vec<String>),
}

pub struct Textures<'a> {
    tilesets: &'a Tilesets,
    map_file: &'a Origin,
    palette: PixelColours,
    pngs: HashMap<(PathBuf, Option<[u8; 3]>), Rc<Png>>,
    names: HashSet<Rc<str>>,
    by_tile: BTreeMap<(u32, Flips), TileTexture>,
}

struct Png {
    path: PathBuf,
    colours: Array2<Option<Colour>>,
    /// The colour that a level would give to the tileset's transparent one.
    key: Option<Colour>,
}

/// One frame of a tile.
struct Cutting {
    png: Rc<Png>,
    part: Rectangle,
}

impl<'a> Textures<'a> {
    pub fn new(tilesets: &'a Tilesets, map_file: &'a Origin) -> Self {
        let (pngs, names, by_tile) = Default::default();
        Self { tilesets, map_file, palette: PixelColours::new(), pngs, names, by_tile }
    }

    /// The name of the texture for `gid`, which is in `cell` of the layer at `span`.
    pub fn name_for(
        &mut self,
        loader: &mut Loader,
        gid: Gid,
        cell: IVec2,
        span: Span,
        notes: &mut Notes,
    ) -> Option<Rc<str>> {
        let tile = (gid.number(), gid.flips());
        if let Some(texture) = self.by_tile.get(&tile) {
            return Some(texture.name.clone());
        }
        let missing = |loader: &mut Loader, cause: String| {
            let message = format!("cell ({}, {}) of this layer {cause}", cell.x, cell.y);
            loader.report(span, Problem::error(message));
        };
        let Some((tileset, id)) = self.tilesets.find(gid) else {
            missing(loader, format!("has tile {}, which is in no tileset", gid.number()));
            return None;
        };
        let mut name = texture_name(tileset, id, gid.flips());
        if self.names.contains(name.as_str()) {
            name = format!("{name}#{}", gid.0);
        }
        let (tiles, frames_per_second) = animation(tileset, id, &name, notes);
        let mut frames = Vec::new();
        for tile in tiles {
            let png = match tileset.image_of(tile) {
                Some(image) => Some(self.png(loader, image)?),
                None => None,
            };
            let cut = |png: Rc<Png>| {
                Some(Cutting { part: tileset.part_of(tile, png.colours.size().as_uvec2())?, png })
            };
            let Some(cutting) = png.and_then(cut) else {
                missing(loader, format!("needs tile {tile} of `{}`, which has no such tile", tileset.name));
                return None;
            };
            // Every frame is stretched to the size of the first.
            let side =
                cutting.part.size.max(frames.first().unwrap_or(&cutting).part.size).max_element() as usize;
            loader.spend(Quota::Pixels, side.pow(2).max(LEAST_TILE_PIXELS), span)?;
            frames.push(cutting);
        }
        let has_holes = frames.iter().flat_map(Cutting::pixels).any(|pixel| pixel.is_none());
        if has_holes {
            notes.list("the transparent parts of tiles became bare surface", &name);
        }
        let (pixels, side) = as_crop(&frames, gid.flips(), has_holes)
            .unwrap_or_else(|| as_rows(&frames, gid.flips(), &name, notes));
        let (name, frames) = (Rc::<str>::from(name), frames.len() as u32);
        self.names.insert(name.clone());
        self.by_tile.insert(
            tile,
            TileTexture { name: name.clone(), pixels, side, frames, frames_per_second, has_holes },
        );
        Some(name)
    }

    /// In the order of the tilesets.
    pub fn into_list(self) -> Vec<TileTexture> {
        self.by_tile.into_values().collect()
    }

    fn png(&mut self, loader: &mut Loader, image: &Image) -> Option<Rc<Png>> {
        let entry = (image.path.clone(), image.transparent);
        if let Some(png) = self.pngs.get(&entry) {
            return Some(png.clone());
        }
        let pixels = load_png(loader, &self.map_file.sibling(&image.path), image.named)?;
        let colours = Array2::from_fn(UVec2::from(pixels.dimensions()).as_ivec2(), |at| {
            let pixel @ [red, green, blue, _] = pixels.get_pixel(at.x as u32, at.y as u32).0;
            self.palette.of(pixel).filter(|_| Some([red, green, blue]) != image.transparent)
        });
        let key =
            image.transparent.and_then(|[red, green, blue]| self.palette.of([red, green, blue, u8::MAX]));
        Some(
            self.pngs.entry(entry).or_insert(Rc::new(Png { path: image.path.clone(), colours, key })).clone(),
        )
    }
}

/// Such as `town_12`, or `town_12_flip_h`.
fn texture_name(tileset: &Tileset, id: u32, Flips { diagonal, horizontal, vertical }: Flips) -> String {
    let plain = |letter: char| if letter.is_alphanumeric() { letter } else { '_' };
    let stem: String = tileset.name.chars().take(LONGEST_NAME_LETTERS).map(plain).collect();
    let flips = [(diagonal, 'd'), (horizontal, 'h'), (vertical, 'v')];
    let flips: String = flips.into_iter().filter_map(|(is_on, letter)| is_on.then_some(letter)).collect();
    let stem = if stem.is_empty() { "tile".into() } else { stem.to_lowercase() };
    if flips.is_empty() { format!("{stem}_{id}") } else { format!("{stem}_{id}_flip_{flips}") }
}

/// The tile that each frame shows, and the frames a second.
fn animation(tileset: &Tileset, id: u32, name: &str, notes: &mut Notes) -> (Vec<u32>, f64) {
    let all: &[Frame] = tileset.tile(id).map_or(&[], |tile| &tile.animation);
    let Some(first) = all.first() else { return (vec![id], 0.0) };
    let frames = &all[..all.len().min(MOST_FRAMES as usize)];
    if frames.len() < all.len() {
        notes.list(&format!("animations were cut to {MOST_FRAMES} frames"), name);
    }
    if frames.iter().any(|frame| frame.milliseconds != first.milliseconds) {
        notes.list("the frames of animations were given equal times", name);
    }
    let seconds: f64 = frames.iter().map(|frame| f64::from(frame.milliseconds) / 1000.0).sum();
    let tiles = frames.iter().map(|frame| frame.tile).collect();
    (tiles, (frames.len() as f64 / seconds).min(MOST_FRAMES_PER_SECOND))
}

/// The crop that gives `frames`, and the side of each, if there is such a crop.
fn as_crop(frames: &[Cutting], flips: Flips, has_holes: bool) -> Option<(TilePixels, u32)> {
    let Cutting { png, part } = frames.first()?;
    let side = part.size.x;
    let is_in_line = |(frame, index): (&Cutting, u32)| {
        let expected = Rectangle { corner: part.corner + UVec2::X * side * index, size: UVec2::splat(side) };
        Rc::ptr_eq(&frame.png, png) && frame.part == expected
    };
    // `transparent` names a colour of the palette, so it would also take out any other pixel that is near it.
    let transparent = png.key.filter(|_| has_holes);
    let is_key_clear = || {
        transparent.is_none_or(|key| frames.iter().flat_map(Cutting::pixels).all(|pixel| pixel != Some(key)))
    };
    (flips == Flips::default() && frames.iter().zip(0..).all(is_in_line) && is_key_clear())
        .then(|| (TilePixels::Crop { png: png.path.clone(), corner: part.corner, transparent }, side))
}

/// The rows of `frames`, and the side of each. `frames` is not empty.
fn as_rows(frames: &[Cutting], flips: Flips, name: &str, notes: &mut Notes) -> (TilePixels, u32) {
    if frames.iter().any(|frame| frame.part.size.x != frame.part.size.y) {
        notes.list("tiles were stretched to be square", name);
    }
    let longest = frames[0].part.size.max_element();
    let side = longest.min(LONGEST_ROWS_SIDE).min(LONGEST_PICTURE_SIDE / frames.len() as u32);
    if side < longest {
        notes.list("large tiles were shrunk to be written as rows", name);
    }
    let row = |y| frames.iter().map(|frame| frame.row(y, side, flips)).collect::<Vec<_>>().join("|");
    (TilePixels::Rows((0..side).map(row).collect()), side)
}

impl Cutting {
    fn pixel(&self, at: UVec2) -> Option<Colour> {
        self.png.colours.get((self.part.corner + at).as_ivec2()).flatten()
    }

    fn pixels(&self) -> impl Iterator<Item = Option<Colour>> {
        cells_between(IVec2::ZERO, self.part.size.as_ivec2() - 1).map(|at| self.pixel(at.as_uvec2()))
    }

    /// One row of the tile, when it is flipped and stretched to a square of `side`.
    fn row(&self, y: u32, side: u32, flips: Flips) -> String {
        let mirrored = |along: u32, is_on: bool| if is_on { side - 1 - along } else { along };
        let letter = |x| {
            // This goes from the result back to the tile, so the diagonal flip is undone last.
            let (x, y) = (mirrored(x, flips.horizontal), mirrored(y, flips.vertical));
            let at = if flips.diagonal { UVec2::new(y, x) } else { UVec2::new(x, y) };
            self.pixel((at * 2 + 1) * self.part.size / (side * 2)).map_or('.', Colour::to_char)
        };
        (0..side).map(letter).collect()
    }
}
