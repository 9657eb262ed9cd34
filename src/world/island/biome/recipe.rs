//! The settings of one biome. Textures, things and sounds are names here, since they go into a level's text.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::Vec3;
use serde::Deserialize;

use crate::canvas::ColourSet;
use crate::world::island::landform::{Landform, Site, Zone};
use crate::world::math::Angle;
use crate::world::voxel::Model;
use crate::world::weather::Weather;

#[derive(Debug)]
pub struct Biome {
    pub landform: Landform,
    pub features: Features,
    pub glow: ColourSet,
    /// It has every zone.
    pub ground: BTreeMap<Zone, Ground>,
    pub weather: Weather,
    pub music: Option<String>,
    /// An island's name is a part from each list.
    pub names: Vec<Vec<Arc<str>>>,
    pub landmarks: Vec<Landmark>,
    pub decorations: Vec<Decoration>,
    pub life: Vec<Life>,
    pub fittings: Fittings,
    pub finds: Vec<Find>,
}

#[derive(Clone, Copy, Debug)]
pub struct Features {
    /// Shares, from 0 to 1.
    pub cliffs: f32,
    pub lakes: f32,
    pub jetty: f32,
    /// Layers in each, or 0 for none.
    pub terraces: i32,
    /// Mean counts.
    pub streams: f32,
    pub fields: f32,
    pub caves: f32,
    pub arches: f32,
    pub stacks: f32,
}

/// A zone on foot.
#[derive(Clone, Debug)]
pub struct Ground {
    /// Never empty. They lie in patches.
    pub floors: Vec<String>,
    pub riser: String,
    pub is_water: bool,
}

/// One object as it is seen from above, and on foot.
#[derive(Debug, Default)]
pub struct Forms {
    pub model: Option<Arc<Model>>,
    pub thing: Option<String>,
}

#[derive(Debug)]
pub struct Landmark {
    pub model: Arc<Model>,
    pub thing: String,
    pub site: Site,
    pub chance: f32,
    pub extras: Vec<Extra>,
}

/// A thing that stands with a landmark on foot.
#[derive(Debug)]
pub struct Extra {
    pub thing: String,
    /// In cells, from the middle of the landmark's base.
    pub offset: Vec3,
    pub yaw: Angle,
}

#[derive(Debug)]
pub struct Decoration {
    pub forms: Forms,
    pub on: Vec<Zone>,
    pub density: f32,
}

#[derive(Debug)]
pub struct Life {
    pub forms: Forms,
    pub over: Haunt,
    /// In cells a second.
    pub speed: f32,
    pub chance: f32,
}

/// What something circles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Haunt {
    Sea,
    Summit,
    Landing,
}

#[derive(Debug)]
pub struct Fittings {
    pub lamp: Forms,
    pub post: Forms,
    pub beacon: Forms,
    pub fire: Forms,
    pub pennant: Forms,
    pub spray: Forms,
}

#[derive(Debug)]
pub struct Find {
    pub thing: String,
    pub text: Arc<str>,
}
