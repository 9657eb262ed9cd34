//! A whole level, resolved and valid: what `formats` makes of a file, and `game` brings to life.

use std::sync::Arc;

use glam::{IVec2, Vec3};

use super::{
    Angle, Grid, Link, MapText, Model, Pose, Season, Soundbank, Story, TERRAIN_VOXEL_CELLS, Terrain,
    TextureId, Thing,
};
use crate::canvas::Colour;

#[derive(Debug)]
pub struct Level {
    pub name: Option<Arc<str>>,
    pub grid: Grid,
    pub map_text: MapText,
    pub things: Vec<Thing>,
    pub start: Pose,
    pub night: Night,
    pub story: Story,
    pub sounds: Soundbank,
}

impl Level {
    /// Where `link` puts the player's feet.
    pub fn arrival(&self, link: &Link) -> Vec3 {
        let spot = link.spot.as_ref().and_then(|spot| self.story.spots.get(spot));
        spot.map_or(self.start.position, |&point| point.extend(self.grid.default_height(point)))
    }

    /// This level's night around `model`. Its first cell is spread all round a model with a sea, and its
    /// last round any other, and its things go to the model's beacon.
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
        Self { grid, things, start, story: Story::default(), map_text: MapText::default(), ..self }
    }
}

/// The light and weather of a level.
#[derive(Clone, Debug)]
pub struct Night {
    /// What every surface colour is multiplied by, away from any lamp.
    pub ambient: Vec3,
    pub fog: Fog,
    pub sky: Sky,
    /// From 0, dry, to 1.
    pub rain: f32,
    pub torch: Torch,
}

#[derive(Clone, Copy, Debug)]
pub struct Fog {
    pub colour: Colour,
    /// Where it hides everything.
    pub distance: f32,
}

#[derive(Clone, Debug)]
pub struct Sky {
    /// From overhead down to the horizon; never empty.
    pub gradient: Vec<Colour>,
    pub stars: u32,
    pub moon: Option<Moon>,
    pub skyline: Option<TextureId>,
}

#[derive(Clone, Copy, Debug)]
pub struct Moon {
    pub sprite: TextureId,
    pub angle: Angle,
    pub degrees_up: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Torch {
    pub starts_on: bool,
    pub colour: Colour,
    pub reach: f32,
    pub sprite: Option<TextureId>,
}
