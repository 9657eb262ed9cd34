//! The parts of an island's recipe that make it a biome: its features, its ground on foot, and what lives there.

use std::path::PathBuf;

use crate::formats::load::OFFSETS;
use crate::formats::ron::{Located, Optional, Pair};
use crate::formats::schema::macros::{keywords, record};
use crate::formats::schema::values::{OneOrMore, TextureName, ThingName};
use crate::world::island::Haunt;
use crate::world::math::Angle;

pub(super) const INHERITED: &str = "inherited";

record! {
    /// What the land of an island has. Each appears only where the land suits it.
    #[derive(Default)]
    pub struct FeaturesDocument {
        /// The share of the coast that is cliff, and of the lowland that is lake.
        cliffs: Optional<f32> [0.0..=1.0] | INHERITED = 0.0,
        lakes: Optional<f32> [0.0..=1.0] | INHERITED = 0.0,
        /// The layers in each terrace of its hills. At 0 they are smooth.
        terraces: Optional<i32> [0..=8] | INHERITED = 0,
        /// The share of islands whose first landing is at a jetty, unless the other kind has a far better view.
        jetty: Optional<f32> [0.0..=1.0] | INHERITED = 0.0,
        /// How many, on average.
        streams: Optional<f32> [0.0..=12.0] | INHERITED = 0.0,
        fields: Optional<f32> [0.0..=12.0] | INHERITED = 0.0,
        caves: Optional<f32> [0.0..=12.0] | INHERITED = 0.0,
        arches: Optional<f32> [0.0..=12.0] | INHERITED = 0.0,
        stacks: Optional<f32> [0.0..=12.0] | INHERITED = 0.0,
    }
}

record! {
    /// Each kind of an island's ground, on foot.
    #[derive(Default)]
    pub struct GroundsDocument {
        /// That ground. Cliffs and caves are of `rock`.
        beach: Option<GroundDocument> | INHERITED,
        grass: Option<GroundDocument> | INHERITED,
        rock: Option<GroundDocument> | INHERITED,
        snow: Option<GroundDocument> | INHERITED,
        trail: Option<GroundDocument> | INHERITED,
        field: Option<GroundDocument> | INHERITED,
        stream: Option<GroundDocument> | INHERITED,
        planks: Option<GroundDocument> | INHERITED,
        /// The water, from the shore outwards.
        surf: Option<GroundDocument> | INHERITED,
        shallows: Option<GroundDocument> | INHERITED,
        sea: Option<GroundDocument> | INHERITED,
    }
}

record! {
    /// One kind of an island's ground, on foot.
    pub struct GroundDocument {
        /// Its texture. Those of a list lie in patches.
        floor: Located<OneOrMore<TextureName>>,
        /// The sides of its steps.
        riser: Optional<TextureName> | "its first `floor`",
        /// Whether it stops the player.
        water: Optional<bool> | "`true` for `surf`, `shallows` and `sea`",
    }
}

record! {
    /// A thing that stands with a landmark on foot.
    pub struct ExtraDocument {
        /// Its name.
        thing: Located<ThingName>,
        /// Cells from the middle of the landmark, whose front is south. It is left out if that is on a path.
        offset: Optional<Pair> [OFFSETS] = (0.0, 0.0),
        /// Its height above the landmark's base. At 0 it stands on the ground.
        z: Optional<f32> [OFFSETS] = 0.0,
        /// Turns it anticlockwise.
        yaw: Optional<Angle> = 0.0,
    }
}

record! {
    /// A boat or a flock, which goes round and round.
    pub struct LifeDocument {
        /// How it looks from above.
        model: Optional<PathBuf>,
        /// What it is on foot.
        thing: Optional<ThingName>,
        /// What it circles.
        over: Optional<Haunt> = Haunt::Sea,
        /// Cells a second.
        speed: Optional<f32> [0.0..=10.0] = 1.0,
        /// The share of islands that have it.
        chance: Optional<f32> [0.0..=1.0] = 1.0,
    }
}

keywords! {
    /// What a boat or a flock circles.
    Haunt {
        /// One sails round the island.
        Sea,
        /// A few fly over that place.
        Summit, Landing,
    }
}

record! {
    /// What every island is fitted with.
    #[derive(Default)]
    pub struct FittingsDocument {
        /// Along the paths. Give its light `when: "lamps_lit"`.
        lamp: Option<FormsDocument> | INHERITED,
        /// Along jetties and bridges.
        post: Option<FormsDocument> | INHERITED,
        /// On the summit, to be lit.
        beacon: Option<FormsDocument> | INHERITED,
        /// At the beacon's base, once it is lit.
        fire: Option<FormsDocument> | INHERITED,
        /// Where something has been found.
        pennant: Option<FormsDocument> | INHERITED,
        /// Under a waterfall.
        spray: Option<FormsDocument> | INHERITED,
    }
}

record! {
    /// The two forms of a fitting. With `()` there is none.
    pub struct FormsDocument {
        /// How it looks from above.
        model: Optional<PathBuf>,
        /// What it is on foot.
        thing: Optional<ThingName>,
    }
}

record! {
    /// Something to find on an island.
    pub struct FindDocument {
        /// What it is.
        thing: Located<ThingName>,
        /// The line that shows when it is picked up.
        text: Located<String>,
    }
}
