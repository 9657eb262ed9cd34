//! `Island(...)`: the recipe that an island is grown from.
//!
//! A field that a recipe leaves out comes from the built-in recipe. The value after `BUILT_IN =` applies
//! only if `--content` has replaced the built-in recipe with one that leaves the field out as well.

use std::path::PathBuf;

use super::model::{SeaDocument, SeasonsDocument};
use crate::formats::ron::{Located, Optional};
use crate::formats::schema::macros::{keywords, record};
use crate::formats::schema::values::Colours;
use crate::world::island::{IslandShape, Site, Zone};

const BUILT_IN: &str = "as in `island`";

record! {
    /// A recipe, which grows into an island for each seed.
    #[serde(rename = "Island")]
    pub struct IslandDocument {
        /// The format's version.
        version: Optional<u64> | "`1`",
        /// A title for saved islands.
        name: Optional<String>,
        /// The seed that it opens with.
        seed: Optional<u64> | BUILT_IN = 0,
        /// Voxels across.
        size: Optional<i32> [16..=128] | BUILT_IN = 44,
        /// The tallest peak, as a share of `size`.
        height: Optional<f32> [0.05..=1.0] | BUILT_IN = 0.4,
        /// Seeds take these shapes in turn.
        shapes: Optional<Vec<Located<IslandShape>>> | BUILT_IN,
        /// How the automaton [grows](models.md#how-it-grows) it.
        rules: RulesDocument | BUILT_IN,
        /// The colours of its ground.
        colours: ColoursDocument | BUILT_IN,
        /// Where each begins, as a share of the height. At 2 there is none.
        rock_line: Optional<f32> [0.0..=2.0] | BUILT_IN = 2.0,
        snow_line: Optional<f32> [0.0..=2.0] | BUILT_IN = 2.0,
        /// Its sea, [as in a model](models.md#sea-seasons-and-beacon).
        sea: Option<SeaDocument> | BUILT_IN,
        /// Its seasons, as in a model.
        seasons: Option<SeasonsDocument> | BUILT_IN,
        /// Models that each appear at most once.
        landmarks: Option<Vec<LandmarkDocument>> | BUILT_IN,
        /// Models that are scattered over it.
        decorations: Option<Vec<DecorationDocument>> | BUILT_IN,
    }
}

record! {
    /// What decides whether a cell of one layer of an island lives on in the next.
    #[derive(Default)]
    pub struct RulesDocument {
        /// How many of the eight around a cell must be alive for it to live on.
        neighbours: Optional<usize> [0..=8] | BUILT_IN = 0,
        /// More gives rounder, steeper hills.
        cohesion: Optional<f32> [0.0..=4.0] | BUILT_IN = 0.0,
        /// More gives crags.
        roughness: Optional<f32> [0.0..=16.0] | BUILT_IN = 0.0,
    }
}

record! {
    /// The colours of an island's ground.
    #[derive(Default)]
    pub struct ColoursDocument {
        /// The colour of that ground. Several colours in one string lie in patches.
        beach: Optional<Colours> | BUILT_IN = "5",
        grass: Optional<Colours> | BUILT_IN = "5",
        rock: Optional<Colours> | BUILT_IN = "5",
        snow: Optional<Colours> | BUILT_IN = "5",
        trail: Optional<Colours> | BUILT_IN = "5",
    }
}

record! {
    /// A model that appears at most once on an island.
    pub struct LandmarkDocument {
        /// A `Model` file, or a built-in's name. One that is over half the island's size is left out.
        model: Located<PathBuf>,
        /// Where it stands. If the island has no such site, it is left out.
        site: Optional<Site> = Site::Meadow,
        /// The share of islands that have it.
        chance: Optional<f32> [0.0..=1.0] = 1.0,
    }
}

record! {
    /// A model that is scattered over an island.
    pub struct DecorationDocument {
        /// A `Model` file, or a built-in's name.
        model: Located<PathBuf>,
        /// The ground that it grows on.
        on: Optional<Vec<Zone>> = vec![Zone::Grass],
        /// At 1, as many as there is room for.
        density: Optional<f32> [0.0..=1.0] = 0.3,
    }
}

keywords! {
    /// The outline of an island.
    IslandShape { Peak, Twins, Atoll, Cliffs, Archipelago, Volcano, Crescent, }
}

keywords! {
    /// Where on an island a landmark stands.
    Site { Headland, Meadow, Upland, Shore, }
}

keywords! {
    /// A kind of ground on an island.
    Zone { Beach, Grass, Rock, Snow, }
}
