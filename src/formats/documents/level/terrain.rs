//! The `terrain` field: a model, or an island grown from a seed, as ground to walk on.

use std::sync::Arc;

use glam::Vec3;

use super::resolver::Resolver;
use crate::canvas::{TEXELS_PER_CELL, TextureId};
use crate::formats::documents::picture::PictureKind;
use crate::formats::documents::{island, model};
use crate::formats::load::Loader;
use crate::formats::ron::{Kind, Problem, Span};
use crate::formats::schema::TerrainDocument;
use crate::world::map::{Block, Grid, Stack, Terrain};
use crate::world::math::Pose;
use crate::world::voxel::{Model, Season};

const SEA_TEXTURE: &str = "sea";

/// A terrain that has yet to be put on a map.
pub struct UnplacedTerrain {
    model: Arc<Model>,
    /// For an island, all that it grew from: its seed, and every field of its recipe.
    grown_from: Option<String>,
    x: Option<f32>,
    y: Option<f32>,
    z: f32,
    voxel_cells: f32,
}

impl UnplacedTerrain {
    pub fn read(resolver: &mut Resolver, document: &TerrainDocument) -> Option<Self> {
        let loader = &mut *resolver.loader;
        let (x, y, z) = (loader.read(document.x), loader.read(document.y), document.z(loader));
        let voxel_cells = document.scale(loader) / TEXELS_PER_CELL;
        let (seed, origin) = (loader.read(document.seed), loader.read(document.model)?);
        let origin = island::as_terrain(loader, origin);
        let (model, grown_from) =
            match loader.open_as(&origin, document.model.span, &[Kind::Model, Kind::Island])? {
                (source, Kind::Island) => {
                    let (recipe, _) = island::read(loader, &source)?;
                    let seed = seed.unwrap_or(recipe.seed);
                    let input = format!("{seed} {:?}", recipe.generator);
                    (loader.cached(&input, |_| Some(recipe.grow(seed).0.model.into()))?, Some(input))
                }
                (source, _) => (model::read(loader, &source)?.into(), None),
            };
        Some(Self { model, grown_from, x, y, z, voxel_cells })
    }

    /// The map of a level that gives none: open sea all round, or bare ground if the model has no sea.
    pub fn default_grid(&self, resolver: &mut Resolver) -> Grid {
        let water = self.model.sea.is_some();
        let roof = resolver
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
        let footprint = self.model.voxels.size().truncate().as_vec2() * self.voxel_cells;
        Grid::surrounding(footprint, Stack { blocks: vec![floor], walled: false, water })
    }

    pub fn on(&self, loader: &mut Loader, grid: &Grid) -> Option<Terrain> {
        let base = Vec3::new(self.x.unwrap_or(grid.middle().x), self.y.unwrap_or(grid.middle().y), self.z);
        let place = || Terrain::new(&self.model, Season::Summer, base, self.voxel_cells);
        let Some(island) = &self.grown_from else { return Some(place()) };
        let input = (island, base.extend(self.voxel_cells).to_array().map(f32::to_bits));
        loader.cached(input, |_| Some(place().into())).map(Arc::unwrap_or_clone)
    }
}

/// Where a level with terrain and no `start` begins: on the shore. An error points at `span`.
pub fn default_start(loader: &mut Loader, grid: &Grid, span: Span) -> Option<Pose> {
    let landing = grid.terrain.as_ref()?.landing();
    if grid.stack_under(landing.position.truncate()).is_some() {
        return Some(landing);
    }
    let problem = Problem::error("the terrain's shore is off the map, so the player cannot start there");
    loader.fail(span, problem.help("move the terrain, or give a `start`"))
}
