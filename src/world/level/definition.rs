//! A whole level, resolved and valid: what `formats` makes of a file, and `game` spawns.

use std::sync::Arc;

use glam::{IVec2, Vec3};

use super::environment::Environment;
use super::light::Sensor;
use super::outline::Outline;
use super::thing::Thing;
use crate::canvas::Texture;
use crate::world::map::{Grid, TERRAIN_VOXEL_CELLS, Terrain};
use crate::world::math::Pose;
use crate::world::sound::Soundbank;
use crate::world::story::{Link, Story};
use crate::world::voxel::{LandingPlace, Model, Season};

#[derive(Debug)]
pub struct Level {
    pub name: Option<Arc<str>>,
    pub grid: Grid,
    /// Indexed by `TextureId`.
    pub textures: Vec<Arc<Texture>>,
    pub outline: Outline,
    pub things: Vec<Thing>,
    pub start: Pose,
    pub environment: Environment,
    pub story: Story,
    pub sounds: Soundbank,
}

impl Level {
    /// Each with the index of its thing.
    pub fn sensors(&self) -> impl Iterator<Item = (usize, &Sensor)> {
        self.things.iter().enumerate().filter_map(|(index, thing)| Some((index, thing.sensor.as_ref()?)))
    }

    /// Where `link` puts the player's feet.
    pub fn arrival(&self, link: &Link) -> Vec3 {
        let spot = link.spot.as_ref().and_then(|spot| self.story.spots.get(spot));
        let feet = spot.map_or(self.start.position, |&point| point.extend(self.grid.default_height(point)));
        feet.truncate().extend(link.z.unwrap_or(feet.z))
    }

    /// The level of `model`'s visit, starting at `place`, in the colours of the season.
    pub fn visited(mut self, model: &Model, place: &LandingPlace, season: Season) -> Self {
        let margin = (self.grid.size() - model.voxels.size().truncate()).as_vec2() / 2.0;
        let point = place.pose.position.truncate() + margin;
        self.start = Pose { position: point.extend(self.grid.default_height(point)), ..place.pose };
        self.environment.season_colours = model.seasons.0[season as usize];
        self
    }

    /// A level for walking on `model`, with this level as its template. The template gives the environment
    /// and the surrounding ground: its first cell for a model with a sea, and its last cell for any other.
    /// Its things are moved to the model's beacon.
    pub fn around(self, model: &Model, season: Season) -> Self {
        let cell = if model.sea.is_some() { IVec2::ZERO } else { self.grid.size() - 1 };
        let Some(stack) = self.grid.stack_in(cell) else { return self };
        let footprint = model.voxels.size().truncate().as_vec2() * TERRAIN_VOXEL_CELLS;
        let mut grid = Grid::surrounding(footprint, stack.clone());
        let terrain = Terrain::new(model, season, grid.middle().extend(0.0), TERRAIN_VOXEL_CELLS);
        let at_beacon = |thing: Thing| {
            Some(Thing {
                pose: Pose { position: terrain.place_of(model.beacon?.as_vec3() + 0.5), ..thing.pose },
                ..thing
            })
        };
        let (things, start) = (self.things.into_iter().filter_map(at_beacon).collect(), terrain.landing());
        grid.terrain = Some(terrain);
        Self { grid, things, start, story: Story::default(), outline: Outline::default(), ..self }
    }
}
