//! Everything about an island but its seed.

use std::sync::Arc;

use serde::Deserialize;

use crate::canvas::Colour;
use crate::world::voxel::{Model, Sea, Seasons};

#[derive(Debug)]
pub struct Recipe {
    pub name: Option<String>,
    pub seed: u64,
    /// Voxels across.
    pub size: i32,
    /// Layers in the tallest peak.
    pub height: f32,
    /// Never empty.
    pub shapes: Vec<IslandShape>,
    pub rules: Rules,
    pub colours: Palette,
    /// The shares of `height` at which rock and snow begin.
    pub rock_line: f32,
    pub snow_line: f32,
    pub sea: Sea,
    pub seasons: Seasons,
    pub landmarks: Vec<Landmark>,
    pub decorations: Vec<Decoration>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum IslandShape {
    Peak,
    Twins,
    Atoll,
    Cliffs,
    Archipelago,
    Volcano,
    Crescent,
}

/// What decides whether a cell of one layer lives on in the next.
#[derive(Clone, Copy, Debug)]
pub struct Rules {
    /// With fewer of its eight neighbours alive, it dies.
    pub neighbours: usize,
    /// How many more layers a cell lives through for each living neighbour.
    pub cohesion: f32,
    /// The size, in layers, of the random change to how long a cell lives.
    pub roughness: f32,
}

/// For each kind of ground, one or more colours that lie in patches.
#[derive(Clone, Debug)]
pub struct Palette {
    pub beach: Vec<Colour>,
    pub grass: Vec<Colour>,
    pub rock: Vec<Colour>,
    pub snow: Vec<Colour>,
    pub trail: Vec<Colour>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Zone {
    Beach,
    Grass,
    Rock,
    Snow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Site {
    /// By the sea, far out and high up.
    Headland,
    /// Low, flat ground.
    Meadow,
    /// High, flat ground.
    Upland,
    /// In the water, with its north end on a beach.
    Shore,
}

#[derive(Clone, Debug)]
pub struct Landmark {
    pub model: Arc<Model>,
    pub site: Site,
    pub chance: f32,
}

#[derive(Clone, Debug)]
pub struct Decoration {
    pub model: Arc<Model>,
    pub on: Vec<Zone>,
    /// From 0, none, to 1, as many as there is room for.
    pub density: f32,
}
