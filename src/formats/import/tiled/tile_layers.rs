//! Where a layer's tiles lie: in one rectangle, or in an infinite map, in any number of chunks.

use std::ops::RangeInclusive;

use glam::IVec2;

use super::tile_data::{Gid, decode};
use super::xml::Element;
use crate::formats::load::{LONGEST_MAP_SIDE, Loader, Quota};
use crate::formats::ron::{Problem, Span};
use crate::world::math::{Array2, cells_between};

pub const MAP_SIDES: RangeInclusive<i32> = 1..=LONGEST_MAP_SIDE as i32;
const CHUNK_CORNERS: RangeInclusive<i32> = -1_000_000_000..=1_000_000_000;
/// Starting a decoder takes time, so a smaller chunk is charged as one of Tiled's usual 16x16.
const LEAST_CHUNK_CELLS: usize = 256;

/// A rectangle of cells in Tiled's coordinates. Both corners are in it.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub first: IVec2,
    last: IVec2,
}

pub struct TileLayer {
    /// Where errors about its tiles point.
    pub span: Span,
    chunks: Vec<Chunk>,
}

struct Chunk {
    span: Span,
    bounds: Bounds,
    /// In reading order.
    tiles: Vec<Gid>,
}

/// A chunk that has been measured, and not yet decoded.
struct PackedChunk<'a> {
    data: Element<'a>,
    holder: Element<'a>,
    bounds: Bounds,
}

impl Bounds {
    pub fn new(first: IVec2, size: IVec2) -> Self {
        Self { first, last: first + size - 1 }
    }

    pub fn size(self) -> IVec2 {
        self.last - self.first + 1
    }

    pub fn area(self) -> usize {
        (self.size().x * self.size().y) as usize
    }

    pub fn contains(self, cell: IVec2) -> bool {
        cell.clamp(self.first, self.last) == cell
    }

    /// Grows to hold `cell`. If that makes the map too large, it is an error at `span`.
    pub fn including(self, loader: &mut Loader, cell: IVec2, span: Span) -> Option<Self> {
        let grown = Self { first: self.first.min(cell), last: self.last.max(cell) };
        let size = grown.last.as_i64vec2() - grown.first.as_i64vec2() + 1;
        if size.max_element() <= LONGEST_MAP_SIDE as i64 {
            return Some(grown);
        }
        let limit = LONGEST_MAP_SIDE;
        loader.give_up(
            span,
            format!("this makes the map {}x{} cells, and the limit is {limit}x{limit}", size.x, size.y),
        )
    }
}

impl TileLayer {
    /// Every layer is measured before any is decoded, so that too many tiles are refused at once.
    /// An infinite map has no `map_size`.
    pub fn read_all(loader: &mut Loader, layers: &[Element], map_size: Option<IVec2>) -> Option<Vec<Self>> {
        let packed: Vec<_> =
            layers.iter().map(|&layer| measure(loader, layer, map_size)).collect::<Option<_>>()?;
        let unpack_layer = |(layer, chunks): (&Element, Vec<PackedChunk>)| {
            let chunks = chunks.into_iter().map(|chunk| chunk.unpack(loader)).collect::<Option<_>>()?;
            Some(Self { span: layer.span(), chunks })
        };
        layers.iter().zip(packed).map(unpack_layer).collect()
    }

    /// The smallest rectangle that holds every tile of `layers`, or a single cell if there is none.
    pub fn bounds_of_all(loader: &mut Loader, layers: &[Self]) -> Option<Bounds> {
        let chunks = layers.iter().flat_map(|layer| &layer.chunks);
        let mut cells = chunks.flat_map(|chunk| chunk.filled().map(|(cell, _)| (cell, chunk.span)));
        let first = Bounds::new(cells.next().map_or(IVec2::ZERO, |(cell, _)| cell), IVec2::ONE);
        cells.try_fold(first, |bounds, (cell, span)| bounds.including(loader, cell, span))
    }

    pub fn has_tiles_outside(&self, bounds: Bounds) -> bool {
        let overhangs =
            |chunk: &&Chunk| !bounds.contains(chunk.bounds.first) || !bounds.contains(chunk.bounds.last);
        self.chunks.iter().filter(overhangs).flat_map(Chunk::filled).any(|(cell, _)| !bounds.contains(cell))
    }

    /// Charges for the cells of `bounds` that no chunk has been charged for.
    pub fn spend_on_gaps(&self, loader: &mut Loader, bounds: Bounds) -> Option<()> {
        let stored: usize = self.chunks.iter().map(|chunk| chunk.tiles.len()).sum();
        loader.spend(Quota::Tiles, bounds.area().saturating_sub(stored), self.span)
    }

    /// The tile in each cell of `bounds`.
    pub fn within(&self, bounds: Bounds) -> Array2<Gid> {
        let mut tiles = Array2::from_fn(bounds.size(), |_| Gid::EMPTY);
        self.chunks
            .iter()
            .flat_map(Chunk::filled)
            .for_each(|(cell, gid)| tiles.set(cell - bounds.first, gid));
        tiles
    }
}

impl Chunk {
    fn filled(&self) -> impl Iterator<Item = (IVec2, Gid)> {
        let cells = cells_between(self.bounds.first, self.bounds.last);
        cells.zip(self.tiles.iter().copied()).filter(|(_, gid)| !gid.is_empty())
    }
}

impl PackedChunk<'_> {
    fn unpack(self, loader: &mut Loader) -> Option<Chunk> {
        let Self { data, holder, bounds } = self;
        match decode(data, holder, bounds.area()) {
            Ok(tiles) => Some(Chunk { span: holder.span(), bounds, tiles }),
            Err(cause) => {
                loader.fail(holder.span(), Problem::error(format!("cannot read this layer: {cause:#}")))
            }
        }
    }
}

fn measure<'a>(
    loader: &mut Loader,
    layer: Element<'a>,
    map_size: Option<IVec2>,
) -> Option<Vec<PackedChunk<'a>>> {
    let Some(data) = layer.child("data") else { return Some(Vec::new()) };
    let packed = |loader: &mut Loader, holder: Element<'a>, bounds: Bounds| {
        loader.spend(Quota::Tiles, bounds.area().max(LEAST_CHUNK_CELLS), holder.span())?;
        Some(PackedChunk { data, holder, bounds })
    };
    let is_blank = || data.children().next().is_none() && data.content().trim().is_empty();
    if data.child("chunk").is_none() && (map_size.is_some() || !is_blank()) {
        let size = match map_size {
            Some(size) => layer.pair_or(loader, ["width", "height"], MAP_SIDES, size)?,
            None => layer.pair(loader, ["width", "height"], MAP_SIDES)?,
        };
        let corner = layer.pair_or(loader, ["x", "y"], CHUNK_CORNERS, IVec2::ZERO)?;
        return Some(vec![packed(loader, data, Bounds::new(corner, size))?]);
    }
    let chunks = data.all("chunk").map(|chunk| {
        let corner = chunk.pair(loader, ["x", "y"], CHUNK_CORNERS)?;
        let size = chunk.pair(loader, ["width", "height"], MAP_SIDES)?;
        packed(loader, chunk, Bounds::new(corner, size))
    });
    chunks.collect()
}
