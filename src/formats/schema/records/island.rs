//! `Island(...)`: the recipe that an island is grown from. `biome.rs` has the records that version 2 adds.
//!
//! A field that a recipe leaves out is inherited. The value after `INHERITED =` applies only if no recipe
//! that it inherits from gives the field either.

use std::path::PathBuf;

use super::biome::{
    ExtraDocument, FeaturesDocument, FindDocument, FittingsDocument, GroundsDocument, INHERITED, LifeDocument,
};
use super::environment::WeatherDocument;
use super::model::{SeaDocument, SeasonsDocument};
use crate::canvas::ColourSet;
use crate::formats::ron::{Located, Optional};
use crate::formats::schema::macros::{keywords, record};
use crate::formats::schema::values::{Colours, OneOrMore, SoundName, ThingName};
use crate::world::island::{IslandShape, Site, Zone};

record! {
    /// A recipe, which grows into an island for each seed.
    #[serde(rename = "Island")]
    pub struct IslandDocument {
        /// The format's version. Write `2`: [version 1](islands.md#version-1-recipes) has no biomes.
        version: Optional<u64> | "`1`",
        /// The recipe that it [inherits](islands.md#recipes) from, as a file or a built-in's name. Seeds
        /// take those of a list in turn.
        like: Optional<OneOrMore<PathBuf>> | "`\"temperate\"`",
        /// [Library](levels.md#libraries) files whose textures, things and sounds it can name.
        include: Vec<Located<PathBuf>> | "none",
        /// One name for all its islands, in place of `names`.
        name: Optional<String>,
        /// Lists of parts. An island's name is one part from each, chosen by its seed.
        names: Optional<Vec<Vec<Located<String>>>> | INHERITED,
        /// The seed that it opens with.
        seed: Optional<u64> | INHERITED = 0,
        /// Voxels across. On foot each is a cell.
        size: Optional<i32> [16..=128] | INHERITED = 44,
        /// The tallest peak, as a share of `size`.
        height: Optional<f32> [0.05..=1.0] | INHERITED = 0.4,
        /// Seeds take these shapes in turn.
        shapes: Optional<Vec<Located<IslandShape>>> | INHERITED,
        /// How the automaton [grows](islands.md#how-it-grows) it.
        rules: RulesDocument | INHERITED,
        /// Its cliffs, streams, caves and the like.
        features: FeaturesDocument | INHERITED,
        /// The colours of its ground, from above.
        colours: ColoursDocument | INHERITED,
        /// Those of them that shine by themselves.
        glow: Optional<ColourSet> | INHERITED,
        /// The textures of its ground, on foot.
        ground: GroundsDocument | INHERITED,
        /// Where each begins, as a share of the height. At 2 there is none.
        rock_line: Optional<f32> [0.0..=2.0] | INHERITED = 2.0,
        snow_line: Optional<f32> [0.0..=2.0] | INHERITED = 2.0,
        /// Its sea, seasons and weather, [as in a model](models.md#sea-seasons-and-beacon).
        sea: Option<SeaDocument> | INHERITED,
        seasons: Option<SeasonsDocument> | INHERITED,
        weather: Option<WeatherDocument> | INHERITED,
        /// A [sound](sound.md) that plays in a loop on foot.
        music: Optional<SoundName> | INHERITED,
        /// What appears at most once. The earlier get the better sites.
        landmarks: Option<Vec<Located<LandmarkDocument>>> | INHERITED,
        /// What is scattered over it.
        decorations: Option<Vec<Located<DecorationDocument>>> | INHERITED,
        /// Boats and birds.
        life: Option<Vec<Located<LifeDocument>>> | INHERITED,
        /// Its lamps, its beacon and the like.
        fittings: FittingsDocument | INHERITED,
        /// What there is to find. An island has up to four of these.
        finds: Option<Vec<Located<FindDocument>>> | INHERITED,
    }
}

record! {
    /// What decides whether a cell of one layer of an island lives on in the next.
    #[derive(Default)]
    pub struct RulesDocument {
        /// How many of the eight around a cell must be alive for it to live on.
        neighbours: Optional<usize> [0..=8] | INHERITED = 0,
        /// More gives rounder, steeper hills.
        cohesion: Optional<f32> [0.0..=4.0] | INHERITED = 0.0,
        /// More gives crags.
        roughness: Optional<f32> [0.0..=16.0] | INHERITED = 0.0,
    }
}

record! {
    /// The colours of an island's ground.
    #[derive(Default)]
    pub struct ColoursDocument {
        /// The colour of that ground. Several colours in one string lie in patches.
        beach: Optional<Colours> | INHERITED = "5",
        grass: Optional<Colours> | INHERITED = "5",
        rock: Optional<Colours> | INHERITED = "5",
        snow: Optional<Colours> | INHERITED = "5",
        trail: Optional<Colours> | INHERITED = "5",
        field: Optional<Colours> | INHERITED = "5",
        stream: Optional<Colours> | INHERITED = "5",
        planks: Optional<Colours> | INHERITED = "5",
    }
}

record! {
    /// Something that appears at most once on an island.
    pub struct LandmarkDocument {
        /// How it looks from above: a `Model` file, or a built-in's name. Its box is the ground that it takes.
        model: Located<PathBuf>,
        /// What it is on foot.
        thing: Optional<ThingName> | "required in version 2",
        /// Where it stands. It faces the landing. If the island has no such site, it is left out.
        site: Optional<Site> = Site::Meadow,
        /// The share of islands that have it.
        chance: Optional<f32> [0.0..=1.0] = 1.0,
        /// Things that stand with it on foot.
        extras: Vec<Located<ExtraDocument>> | "none",
    }
}

record! {
    /// Something that is scattered over an island.
    pub struct DecorationDocument {
        /// How it looks from above. Without one it is a small thing underfoot.
        model: Optional<PathBuf>,
        /// What it is on foot.
        thing: Optional<ThingName> | "required in version 2",
        /// The ground that it grows on.
        on: Optional<Vec<Zone>> = vec![Zone::Grass],
        /// At 1, as many as there is room for. Half the density gives a quarter as many trees.
        density: Optional<f32> [0.0..=1.0] = 0.3,
    }
}

keywords! {
    /// The outline of an island.
    IslandShape { Peak, Twins, Atoll, Cliffs, Archipelago, Volcano, Crescent, }
}

keywords! {
    /// Where on an island a landmark stands.
    Site {
        /// By the sea, far out and high up.
        Headland,
        /// Flat ground, low or high.
        Meadow, Upland,
        /// In the water, with its north end on a beach.
        Shore,
        /// Beside the way in from the landing.
        Village,
        /// On the sand, or out at sea.
        Beach, Offshore,
    }
}

keywords! {
    /// A kind of ground on an island.
    Zone { Beach, Grass, Rock, Snow, Field, Trail, Planks, Stream, Cave, Surf, Shallows, Sea, }
}
