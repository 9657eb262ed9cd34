//! The size, shape and colours of an island's ground.

use serde::Deserialize;

use crate::canvas::Colour;
use crate::world::voxel::{Sea, Seasons};

#[derive(Debug)]
pub struct Landform {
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
    pub field: Vec<Colour>,
    pub stream: Vec<Colour>,
    pub planks: Vec<Colour>,
}

impl Palette {
    pub fn of(&self, zone: Zone) -> &[Colour] {
        match zone {
            Zone::Beach => &self.beach,
            Zone::Grass => &self.grass,
            Zone::Rock | Zone::Cave => &self.rock,
            Zone::Snow => &self.snow,
            Zone::Trail => &self.trail,
            Zone::Field => &self.field,
            Zone::Planks => &self.planks,
            Zone::Stream | Zone::Surf | Zone::Shallows | Zone::Sea => &self.stream,
        }
    }
}

/// The one of `choices` that covers `share` of the way through them. They must not be empty.
pub fn patch_of<T>(choices: &[T], share: f32) -> &T {
    &choices[((share * choices.len() as f32) as usize).min(choices.len() - 1)]
}

/// A kind of ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum Zone {
    Sea,
    Shallows,
    Surf,
    Beach,
    Grass,
    Field,
    Trail,
    Planks,
    Stream,
    Rock,
    Cave,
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
    /// Beside the way in from the landing.
    Village,
    Beach,
    Offshore,
}
