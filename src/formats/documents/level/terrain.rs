//! The `terrain` field: a model, or an island grown from a seed, as ground to walk on.

use glam::{Vec2, Vec3};
use serde::Deserialize;

use super::cells::height;
use super::names::Names;
use crate::canvas::{TEXELS_PER_CELL, TextureId};
use crate::formats::documents::picture::PictureKind;
use crate::formats::documents::{island, model};
use crate::formats::load::COORDINATES;
use crate::formats::ron::{Kind, Located, Optional};
use crate::world::island::grow;
use crate::world::map::{Block, Grid, Stack, TERRAIN_VOXEL_CELLS, Terrain};
use crate::world::voxel::{Model, Season};

const SEA_TEXTURE: &str = "sea";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TerrainDocument {
    model: Located<String>,
    seed: Optional<u64>,
    x: Optional<f32>,
    y: Optional<f32>,
    z: Optional<f32>,
    scale: Optional<f32>,
}

/// A terrain that has yet to be put on a map.
pub struct UnplacedTerrain {
    model: Model,
    place: (Option<f32>, Option<f32>, f32),
    voxel: f32,
}

impl UnplacedTerrain {
    pub fn read(names: &mut Names, document: &TerrainDocument) -> Option<Self> {
        let z = height(names, document.z).unwrap_or(0.0);
        let loader = &mut *names.loader;
        let place = (loader.number(document.x, COORDINATES), loader.number(document.y, COORDINATES), z);
        let voxel = loader
            .number(document.scale, 1.0..=16.0)
            .map_or(TERRAIN_VOXEL_CELLS, |scale| scale / TEXELS_PER_CELL);
        let (seed, origin) = (loader.value(document.seed), loader.file_named(document.model)?);
        let model = match loader.open_as(&origin, document.model.span, &[Kind::Model, Kind::Island])? {
            (source, Kind::Island) => {
                let recipe = island::read(loader, &source)?;
                grow(&recipe, seed.unwrap_or(recipe.seed)).model
            }
            (source, _) => model::read(loader, &source)?,
        };
        Some(Self { model, place, voxel })
    }

    /// The map of a level that gives none: open sea all round, or bare ground if the model has no sea.
    pub fn default_grid(&self, names: &mut Names) -> Grid {
        let water = self.model.sea.is_some();
        let roof = names
            .picture_called(SEA_TEXTURE, PictureKind::Texture)
            .filter(|_| water)
            .unwrap_or(TextureId::BARE);
        let floor = Block {
            bottom: 0.0,
            top: 0.0,
            sides: [(); 4].map(|()| vec![roof]),
            roof,
            ceiling: roof,
            wet: 0.0,
        };
        let footprint = self.model.voxels.size().truncate().as_vec2() * self.voxel;
        Grid::surrounding(footprint, Stack { blocks: vec![floor], walled: false, water })
    }

    pub fn on(&self, grid: &Grid) -> Terrain {
        let ((x, y, z), Vec2 { x: middle_x, y: middle_y }) = (self.place, grid.middle());
        Terrain::new(
            &self.model,
            Season::Summer,
            Vec3::new(x.unwrap_or(middle_x), y.unwrap_or(middle_y), z),
            self.voxel,
        )
    }
}
