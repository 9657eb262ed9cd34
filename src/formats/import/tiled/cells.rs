//! Stacks tile layers into cells: a floor, and storeys of wall.

use std::collections::hash_map::Entry;
use std::rc::Rc;

use glam::IVec2;
use rustc_hash::FxHashMap;

use super::notes::Notes;
use super::textures::Textures;
use super::tile_layers::{Bounds, TileLayer};
use crate::formats::load::Loader;
use crate::world::math::Array2;

/// As many as a legend can hold.
const MOST_KINDS: usize = 4096;

/// Each texture is given by its name.
#[derive(Clone, Default)]
pub struct Cell {
    pub floor: Option<Rc<str>>,
    /// From the ground up. `None` is open air.
    pub storeys: Vec<Option<Rc<str>>>,
}

pub struct Cells {
    pub kinds: Vec<Cell>,
    /// An index into `kinds` for each cell.
    pub map: Array2<u16>,
}

impl Cell {
    pub fn is_wall(&self) -> bool {
        self.wall_height() > 0
    }

    /// How many storeys stand on the ground without a gap.
    pub fn wall_height(&self) -> usize {
        self.storeys.iter().take_while(|storey| storey.is_some()).count()
    }
}

impl Cells {
    pub fn stack(
        loader: &mut Loader,
        layers: &[TileLayer],
        has_floor: bool,
        bounds: Bounds,
        textures: &mut Textures,
        notes: &mut Notes,
    ) -> Option<Self> {
        layers.iter().try_for_each(|layer| layer.spend_on_gaps(loader, bounds))?;
        let mut cells = Self { kinds: vec![Cell::default()], map: Array2::from_fn(bounds.size(), |_| 0) };
        for (index, layer) in layers.iter().enumerate() {
            cells.add_layer(loader, layer, has_floor && index == 0, bounds, textures, notes)?;
        }
        Some(cells)
    }

    /// Splits each kind of cell by the tile that `layer` puts on it. Kinds are never merged, so the limit
    /// can be applied at once.
    fn add_layer(
        &mut self,
        loader: &mut Loader,
        layer: &TileLayer,
        is_floor: bool,
        bounds: Bounds,
        textures: &mut Textures,
        notes: &mut Notes,
    ) -> Option<()> {
        let (tiles, below) = (layer.within(bounds), std::mem::take(&mut self.kinds));
        let mut known = FxHashMap::default();
        for at in tiles.places() {
            let (old, gid) = (self.map.get(at)?, tiles.get(at)?);
            let kind = match known.entry((old, gid)) {
                Entry::Occupied(entry) => *entry.get(),
                Entry::Vacant(_) if self.kinds.len() == MOST_KINDS => {
                    let message = format!(
                        "with this layer, the map passes the limit of {MOST_KINDS} different stacks of tiles"
                    );
                    return loader.give_up(layer.span, message);
                }
                Entry::Vacant(entry) => {
                    let texture = match gid.is_empty() {
                        true => None,
                        false => {
                            Some(textures.name_for(loader, gid, bounds.first + at, layer.span, notes)?)
                        }
                    };
                    let mut cell = below[usize::from(old)].clone();
                    if is_floor {
                        cell.floor = texture;
                    } else {
                        cell.storeys.push(texture);
                    }
                    self.kinds.push(cell);
                    *entry.insert(self.kinds.len() as u16 - 1)
                }
            };
            self.map.set(at, kind);
        }
        Some(())
    }

    pub fn cover_open_ground(&mut self, texture: &str) {
        self.kinds
            .iter_mut()
            .filter(|cell| !cell.is_wall())
            .for_each(|cell| cell.floor = Some(texture.into()));
    }

    pub fn at(&self, cell: IVec2) -> Option<&Cell> {
        self.map.get(cell).map(|kind| &self.kinds[usize::from(kind)])
    }
}
